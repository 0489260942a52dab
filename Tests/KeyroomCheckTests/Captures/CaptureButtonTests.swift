import KeyroomCheck
import Testing

/// With nothing to keep, the primary button is inferred.
struct CaptureButtonTests {
  private static func button(_ label: String, y: Int, height: Int = 44) -> String {
    printedView("Button", y: y, height: height, "label: '\(label)'")
  }

  @Test(arguments: [
    ([button("Log In", y: 500)], true), ([button("Log In", y: 400)], true), ([button("Log In", y: 370)], false),
    ([button("Log In", y: 200), button("Privacy policy", y: 600)], false),
    ([button("Log In", y: 200), button("Sign Up", y: 600)], false), ([button("Forgot password?", y: 600)], false),
    ([button("登录", y: 500)], true), ([button("隐私政策", y: 600, height: 20)], false),
    ([button("登录", y: 200), button("注册", y: 500)], false),
    (["NavigationBar, {{0, 20}, {375, 44}}", " " + button("Save", y: 20), button("Add", y: 500)], false),
    (["TabBar, {{0, 618}, {375, 49}}", " " + button("Search", y: 619)], false),
    (["Table, {{0, 200}, {375, 467}}", " " + button("Add", y: 500)], false),
  ])
  func onlyThePrimaryButtonCounts(views: [String], warns: Bool) throws {
    let report = try CheckReport(capture: printedCapture(([focusedField] + views).joined(separator: "\n  ")))
    #expect(report.captureRules == (warns ? ["button-covered"] : []))
    #expect(report.diagnostics.allSatisfy { $0.severity == .warning })
  }

  /// The scroll indicator ends where the bottom inset starts.
  @Test(arguments: [(667, true), (407, false)])
  func aButtonThatCanBeScrolledToIsNotCovered(indicatorHeight: Int, warns: Bool) throws {
    let capture = printedCapture(
      "ScrollView, {{0, 0}, {375, 667}}", " " + focusedField, " " + Self.button("Register", y: 900),
      " Other, {{342, 0}, {30, \(indicatorHeight)}}, label: 'Vertical scroll bar, 2 pages', value: 0%")
    #expect(try CheckReport(capture: capture).captureRules == (warns ? ["button-covered"] : []))
  }

  @Test func noOtherViewCountsBesideAKeptOne() throws {
    let capture = printedCapture(focusedField, Self.button("Help", y: 200), Self.button("Log In", y: 500))
    #expect(try CheckReport(capture: capture, keep: ["Help"]).diagnostics.isEmpty)
  }
}
