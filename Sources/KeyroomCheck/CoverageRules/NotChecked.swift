import KeyroomProjects

package enum NotChecked: Rule {
  package static let id = "not-checked"
  package static let severity = Diagnostic.Severity.note
  package static let summary = "A screen with text entry has no verdict: it is `handled` or `unchecked`."
  package static let rationale = """
    Nothing is known to be wrong with the screen, and nothing is known to be right. A team that raises this rule to an \
    error and takes a baseline fails each new screen that has no verdict. A run in which no screen has one does not \
    pass, unless a baseline or the configuration accepts them all.
    """
  package static let fix = """
    Check a capture from a UI test with `keyroom check DUMP`. Then accept the screen with `--write-baseline`, or give \
    its `handling` in `.keyroom.json`.
    """

  package static let triggeringExamples = [
    RuleExample(
      "A library moves the view, and its source is absent.",
      files: ExampleScene.files(
        ExampleScene.login(field: 100), members: "override func viewDidLoad() {\n  KeyboardAvoiding.watch(view)\n}"))
  ]
  package static let passingExamples = [
    RuleExample("The scene is laid out and judged.", files: ExampleScene.files(ExampleScene.login(field: 100)))
  ]

  /// It is `nil` for a screen that has a verdict.
  static func diagnostic(for coverage: Coverage) -> Diagnostic? {
    guard coverage.status != .checked else { return nil }
    return Diagnostic(
      self, file: coverage.file, line: coverage.line, scene: coverage.scene,
      message: "\(coverage.scene) is \(coverage.status.rawValue), and has no verdict. \(coverage.reason ?? "")")
  }

  /// The screens of such an app are in no file that is read, so one diagnostic stands for them all.
  static func diagnostic(for framework: CrossPlatformFramework, app: String, file: String) -> Diagnostic {
    Diagnostic(
      self, file: file, line: nil, scene: app,
      message: "\(framework.rawValue) draws the screens of \(app) at run time, so they have no verdict.",
      fix: "Check captures from a UI test with `keyroom check DUMP`. Then accept the app with `--write-baseline`.")
  }
}
