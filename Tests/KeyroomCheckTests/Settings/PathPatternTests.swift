import KeyroomCheck
import Testing

struct PathPatternTests {
  /// Each expectation is what `git check-ignore` gives for the same pattern and path.
  @Test(arguments: [
    ("Legacy", "App/Legacy/Old.xib", true), ("Legacy/", "App/Legacy/Old.xib", true),
    ("Legacy", "App/LegacyKit/Old.xib", false), ("*.xib", "App/Old.xib", true),
    ("App/Legacy", "App/Legacy/Old.xib", true), ("App/Legacy", "Other/App/Legacy/Old.xib", false),
    ("/Legacy", "App/Legacy/Old.xib", false), ("App/*.xib", "App/Views/Old.xib", false),
    ("App/**/*.xib", "App/Views/Deep/Old.xib", true), ("App/**/*.xib", "App/Old.xib", true),
    ("**/Demo?", "A/B/Demo1/Main.storyboard", true), ("[AB]pp", "App/Old.xib", true), ("", "App/Old.xib", false),
  ])
  func patternsMatchAsInGit(pattern: String, path: String, matches: Bool) {
    #expect(PathPatterns([pattern]).matches(path) == matches)
  }

  @Test(arguments: [("E\u{301}cran*", "\u{C9}crans"), ("\u{C9}cran*", "E\u{301}crans")])
  func aPatternMatchesEitherUnicodeForm(pattern: String, folder: String) {
    #expect(PathPatterns([pattern]).matches("App/\(folder)/Main.xib") && !PathPatterns([pattern]).matches("App/Ecrans"))
  }
}
