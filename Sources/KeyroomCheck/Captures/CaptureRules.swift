extension Rules {
  static var capture: [any Rule.Type] { [KeptViewCovered.self, KeptViewMissing.self] }
}

/// The captures of the rules' examples.
enum ExampleCapture {
  /// A login screen as XCUITest prints it. The keys start at 451, and the suggestion bar at 407.
  static func login(button top: Int?) -> [String: String] {
    let button = top.map { "\n    Button, {{20, \($0)}, {335, 44}}, identifier: 'login', label: 'Log In'" }
    return [
      "login.txt": """
      Application, pid: 1, label: 'Shop'
        Window, {{0, 0}, {375, 667}}
          TextField, {{20, 200}, {335, 44}}, identifier: 'password', Keyboard Focused\(button ?? "")
        Window, {{0, 0}, {375, 667}}
          Other, {{0, 407}, {375, 44}}, identifier: 'SystemInputAssistantView'
          Keyboard, {{0, 451}, {375, 216}}
      """
    ]
  }
}
