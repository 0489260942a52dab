import Keyroom
import KeyroomCaptures
import Testing

/// Hides that a log gives with no figure.
@Suite struct BareHideTests {
  private func hides(_ log: String) throws -> [Bool] { try notifications(inLog: log).map { $0.name?.isHide == true } }

  @Test(
    arguments: ["keyboard will show, height: 336", LogSamples.nsLog("UIKeyboardWillShowNotification")],
    [
      "⚡️  [log] - keyboard will hide", " LOG  keyboardDidHide", "keyboardWillHide called", "keyboardDidHide null",
      "Keyboard hidden", "[App] Keyboard is closed.", "UIKeyboardWillHideNotification", "onKeyboardHide",
    ])
  func countsBetweenShowsAndAfterThem(show: String, hide: String) throws {
    for paste in [Paste.unchanged, .crlf, .stamped] {
      #expect(
        try hides(paste.apply(to: "\(show)\n\(hide)\n\(show)\n\(hide)\n")) == [false, true, false, true], "\(paste)")
    }
  }

  @Test func countsAlone() throws {
    #expect(try hides("keyboard will hide") == [true])
    #expect(throws: InputError.self) { try hides("keyboard will show\nkeyboard will hide") }
  }

  @Test(arguments: [
    "the keyboard will hide the field", "I never see the keyboard hide",
    "name: UIResponder.keyboardWillHideNotification",
    "func keyboardWillHide()", #"print("keyboard will hide")"#, "keyboardHidden: false",
  ])
  func proseAndCodeAreNoHides(line: String) throws {
    #expect(try hides("keyboardHeight: 336\n\(line)\n") == [false])
  }

  @Test func aCaptionIsNoSecondHide() throws {
    #expect(try hides("keyboardWillHide\n" + LogSamples.nsLog("UIKeyboardWillHideNotification")) == [true])
  }
}
