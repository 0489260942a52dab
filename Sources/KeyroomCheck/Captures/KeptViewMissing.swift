package enum KeptViewMissing: Rule {
  package static let id = "kept-view-missing"
  package static let severity = Diagnostic.Severity.error
  package static let summary = "In a capture, a view that must be kept in sight is not listed, or has no place."
  package static let rationale = """
    idb leaves out what the keyboard covers, and Maestro what is off the screen. A view that is absent may be the very \
    one that the user can't see, so its absence is never a pass.
    """
  package static let fix = """
    Name the view by its accessibility identifier, its label or its placeholder. If the name is right, the view is out \
    of sight: move or scroll it above the keyboard.
    """

  package static let triggeringExamples = [
    RuleExample("The capture does not list the button.", files: ExampleCapture.login(button: nil), keep: ["login"])
  ]
  package static let passingExamples = [
    RuleExample("The button is named by its label.", files: ExampleCapture.login(button: 350), keep: ["Log In"])
  ]
}
