import KeyroomSyntax

/// One of UIKit's keyboard notifications.
package enum KeyboardNotice: String, CaseIterable, Sendable {
  case willChangeFrame = "WillChangeFrame"
  case willShow = "WillShow"
  case willHide = "WillHide"
  case didChangeFrame = "DidChangeFrame"
  case didShow = "DidShow"
  case didHide = "DidHide"

  /// Today's name for it in Swift.
  package var name: String { "keyboard\(rawValue)Notification" }

  /// Its names in Swift 4.2 and later, in Swift 3 and 4, and in Swift 2 and Objective-C.
  package static let bySpelling = allCases.reduce(into: [String: KeyboardNotice]()) { table, notice in
    for spelling in [notice.name, "UIKeyboard\(notice.rawValue)", "UIKeyboard\(notice.rawValue)Notification"] {
      table[spelling] = notice
    }
  }

  /// The keys of its two frames, in today's Swift and in the older spelling.
  package static let frameKeys = ["End", "Begin"].flatMap {
    ["keyboardFrame\($0)UserInfoKey", "UIKeyboardFrame\($0)UserInfoKey"]
  }
}

/// What a round of notifications announces.
enum KeyboardChange {
  case show
  /// The keyboard is up already.
  case showAgain
  case hide

  /// In the order that UIKit posts them.
  var notices: [KeyboardNotice] {
    self == .hide
      ? [.willChangeFrame, .willHide, .didChangeFrame, .didHide]
      : [.willChangeFrame, .willShow, .didChangeFrame, .didShow]
  }
}

extension Code {
  package var namesKeyboardNotice: Bool { KeyboardNotice.bySpelling.keys.contains(where: mentions) }
  package var addsKeyboardObserver: Bool { mentions("addObserver") && namesKeyboardNotice }
}
