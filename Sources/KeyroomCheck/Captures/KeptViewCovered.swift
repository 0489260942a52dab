package enum KeptViewCovered: Rule {
  package static let id = "kept-view-covered"
  package static let severity = Diagnostic.Severity.error
  package static let summary = "In a capture, a view that must be kept in sight is not wholly in sight."
  package static let rationale = """
    The test says that the user needs this view while typing. The keyboard is taller than XCUITest's `Keyboard` \
    element, by its suggestion bar and any accessory, so a view can clear that element and still be covered.
    """
  package static let fix = """
    Move or scroll the view above the keyboard. In UIKit, call `makeRoomForKeyboard(keeping: [button])`. In SwiftUI, \
    put it in `.safeAreaInset(edge: .bottom)`. In React Native, put it in a `KeyboardAvoidingView`. In Flutter, put it \
    in the `Scaffold`'s body, and leave `resizeToAvoidBottomInset` on.
    """

  package static let triggeringExamples = [
    RuleExample(
      "The button clears the keys, and is under the suggestion bar.", files: ExampleCapture.login(button: 405),
      keep: ["login"])
  ]
  package static let passingExamples = [
    RuleExample("The button is above the suggestion bar.", files: ExampleCapture.login(button: 350), keep: ["login"])
  ]
}
