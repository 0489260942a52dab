import Keyroom
import KeyroomCheck
import Testing

extension CheckReport {
  init(capture text: String, focus: String? = nil, keep: [String] = []) throws {
    var options = CheckOptions()
    options.focus = focus
    options.keep = keep
    try self.init(capture: Array(text.utf8), file: "capture.txt", options: options)
  }

  static func refusal(ofCapture text: String, focus: String? = nil, keep: [String] = []) -> String {
    #expect(throws: InputError.self) { try CheckReport(capture: text, focus: focus, keep: keep) }?.description ?? ""
  }

  var captureRules: [String] { diagnostics.map(\.rule) }
  var clearancePoints: [Double?] { clearances.map(\.points) }
}

/// An XCUITest capture of a 375 by 667 screen, whose suggestion bar starts at 407 and whose keys start at 451.
func printedCapture(_ views: String..., onKeyboard accessory: [String] = []) -> String {
  let app = ["Application, pid: 1, label: 'Shop'", " Window, {{0, 0}, {375, 667}}"] + views.map { "  " + $0 }
  let keyboard = [
    "  Other, {{0, 407}, {375, 44}}, identifier: 'SystemInputAssistantView'", "  Keyboard, {{0, 451}, {375, 216}}",
    "   Button, {{281, 617}, {94, 50}}, identifier: 'Go', label: 'go'",
  ]
  let windows = (accessory.isEmpty ? [] : [accessory.map { "  " + $0 }]) + [keyboard]
  return (app + windows.flatMap { [" Window, {{0, 0}, {375, 667}}"] + $0 }).joined(separator: "\n")
}

func printedView(_ type: String, y: Int, height: Int = 44, _ details: String) -> String {
  "\(type), {{20, \(y)}, {335, \(height)}}, \(details)"
}

let focusedField = printedView("TextField", y: 100, "identifier: 'email', placeholderValue: 'Email', Keyboard Focused")
