import KeyroomSyntax
import TestSupport
import Testing

/// Damaged source is read or refused with a line of its own, and whatever is read can be walked.
struct MutationTests {
  static let swift =
    IndexTests.swift + """

      class Screen { func up(_ n: Note) {
      for case let (a?, .b(c)) in d where a is E<F> { g("\\(a) \\(h[\\.i])") }
      switch mode { case .a, .b: list.contentInset.bottom = max(0, frame.height - 8) default: break }
      UIView.animate(withDuration: 1) { [weak self] in self?.bottom.constant += email.isEditing ? 1 : -2 }
      } }
      """
  static let objectiveC =
    IndexTests.objectiveC + """

      @implementation Screen
      - (void)viewDidLoad { [center addObserver:self selector:@selector(up:) name:UIKeyboardDidShowNotification object:nil]; }
      - (void)up:(NSNotification *)n {
        CGRect r = [n.userInfo[UIKeyboardFrameEndUserInfoKey] CGRectValue];
        if (r.size.height > kGap) [UIView animate:^{ _bottom.constant = (CGFloat)r.size.height / 2; }];
      }
      @end
      """
  static let fragments = [
    "\"", "\"\"\"", "#", "/", "/*", "\\(", "\n#if ", "\n#else\n", "\n#define ", "<", ">", "?", ":", ",", ".", "^", "@",
    "*",
    "`", "'", "()", "{}", "[]", " in ", " case ", " func ", " class ", " let ", " @end ", "1e999", "\u{0}", "é",
  ]

  @Test(arguments: 0..<2)
  func survivesDamage(sample: Int) throws {
    let (path, source) = [("A.swift", Self.swift), ("A.m", Self.objectiveC)][sample]
    var random = SeededGenerator(seed: sample)
    var (read, refused) = (0, 0)
    for _ in 0..<400 {
      var text = Array(source)
      for _ in 0...Int.random(in: 0..<4, using: &random) {
        let start = Int.random(in: text.indices, using: &random)
        let end = min(text.count, start + Int.random(in: 0..<6, using: &random))
        text.replaceSubrange(start..<end, with: random.oneIn(4) ? "" : random.pick(Self.fragments))
      }
      do throws(SourceProblem) {
        let index = SourceIndex(files: [try SourceFile(text: String(text), path: path)])
        for code in index.types.flatMap(\.code) { #expect(code.statements.expressions.count <= 2 * text.count) }
        read += 1
      } catch {
        #expect((1...text.count(where: \.isNewline) + 1).contains(error.place.line))
        refused += 1
      }
    }
    #expect(read >= 100 && refused >= 50)
  }
}
