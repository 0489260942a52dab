import KeyroomFrameworks

enum KeyboardAreaIgnored: CodeRule {
  static let id = "keyboard-area-ignored"
  static let summary = "A SwiftUI view that holds a field ignores the keyboard's safe area at the bottom."
  static let rationale = """
    SwiftUI keeps fields clear of the keyboard by making it part of the safe area. `ignoresSafeArea()` and \
    `edgesIgnoringSafeArea` ignore every region unless told otherwise, so the keyboard covers the fields.
    """
  static let fix = """
    Name the region, `.ignoresSafeArea(.container, edges: .bottom)`, or move the modifier to the background alone: \
    `.background(Color.blue.ignoresSafeArea())`.
    """

  static func mistake(in screen: HandlerTrials) -> Mistake? {
    // A view that observes the keyboard may make its own room.
    guard screen.observers.isEmpty, let (place, field) = screen.run.state.ignoredAreas.first,
      screen.app.index.type(at: place) === screen.type
    else { return nil }
    return Mistake(
      at: place, "A view that holds a text field ignores the keyboard's safe area, so nothing moves the field clear."
    )
    .noting("The field is here.", at: field)
  }

  static let triggeringExamples = [example("The whole form ignores the safe area.", ".ignoresSafeArea()")]

  static let passingExamples = [
    example("Only the background ignores it.", ".background(Color.blue.ignoresSafeArea())"),
    example("Only the container's region is ignored.", ".ignoresSafeArea(.container, edges: .bottom)"),
  ]

  private static func example(_ title: String, _ modifier: String) -> RuleExample {
    let source = """
      struct LoginView: View {
        @State private var email = ""

        var body: some View {
          VStack {
            Spacer()
            TextField("Email", text: $email)
          }
          \(modifier)
        }
      }
      """
    return RuleExample(title, files: ["LoginView.swift": source])
  }
}
