import Keyroom
import KeyroomText

extension InputError {
  /// `found` is a sentence that says what the input is instead.
  static func notALayout(_ found: String) -> InputError {
    .meaning(
      "\(found) Expected a layout: Keyroom's JSON, a storyboard or xib, UIKit's recursiveDescription, "
        + "XCUITest's debugDescription, an Appium page source, or the hierarchy of idb, AXe, Maestro or Detox.")
  }

  /// The error with its place in the file, if it was found in a string that is quoted on `line`.
  func quoted(onLine line: Int?) -> InputError {
    guard let line else { return self }
    let moved = faults.map { fault in
      guard let innerLine = fault.line, let column = fault.column else { return Fault(fault.detail, line: line) }
      return Fault("\(fault.detail) That is line \(innerLine), column \(column) of the quoted text.", line: line)
    }
    return InputError(kind, faults: moved)
  }

  static var android: InputError {
    .meaning("This is an Android view hierarchy. Keyroom reads iOS screens only.")
  }

  static func emptyCapture(line: Int?) -> InputError {
    .meaning(
      "The capture is empty: it has no view with a size. Bring the app to the front, restart the tool that took "
        + "it, and capture again.", line: line)
  }

  static func unplacedWindow(line: Int) -> InputError {
    .meaning(
      "The app's window does not fill the screen, and the dump leaves open whether its frames are measured from the "
        + "window's corner or the screen's. Make the window full screen, and capture again.", line: line)
  }

  static func lineBreaksLost(line: Int) -> InputError {
    .meaning(
      "Several views are on one line, so the dump has lost its line breaks. curl -d strips them: "
        + "use --data-binary.", line: line)
  }
}

extension Warning {
  static func truncatedDump(line: Int) -> Warning {
    Warning(.truncatedDump, "The dump is cut short here, so views may be missing.", line: line)
  }

  static func unreadableView(line: Int) -> Warning {
    Warning(
      .unreadableView, "A view here has no frame that can be read. It is left out, as are any others like it.",
      line: line)
  }
}

extension DumpText {
  /// Names what the text is, when it is something that users mistake for a layout.
  var whyNotALayout: InputError {
    let text = bytes[...]
    if text.has("android.widget.") || text.has("android.view.") { return .android }
    if text.has("{\\rtf") { return .notALayout("This is rich text: save it as plain text.") }
    if text.has("version https://git-lfs") { return .notALayout("This is a Git LFS pointer: run git lfs pull.") }
    if text.has("| <UI") || text.has("| UIView:0x") || text.has("Window:0x") {
      return .notALayout("This hierarchy has no frames: print recursiveDescription, or pviews with no options.")
    }
    if text.has("UIKeyboardFrameEnd") { return .notALayout("This is a keyboard notification.") }
    return .notALayout("This text holds no view hierarchy.")
  }
}
