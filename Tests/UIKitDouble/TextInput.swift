public enum UIKeyboardType: Int, Sendable {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case `default`, asciiCapable, numbersAndPunctuation, URL
  case numberPad, phonePad, namePhonePad, emailAddress, decimalPad, twitter, webSearch, asciiCapableNumberPad
}

public enum UIReturnKeyType: Int, Sendable {
  case `default`, go, google, join, next, route, search, send, yahoo, done
}

open class UITextField: UIControl {
  public nonisolated static let textDidBeginEditingNotification = Notification.Name(
    "UITextFieldTextDidBeginEditingNotification")

  open var text: String?
  open var keyboardType = UIKeyboardType.default
  open var returnKeyType = UIReturnKeyType.default
  open var inputView: UIView?
  open weak var delegate: (any UITextFieldDelegate)?
  private var accessory: UIView?

  @available(visionOS, unavailable)
  open override var inputAccessoryView: UIView? {
    get { accessory }
    set { accessory = newValue }
  }

  open override var canBecomeFirstResponder: Bool { isEnabled && window != nil }

  override func didBecomeFirstResponder() {
    NotificationCenter.default.post(name: Self.textDidBeginEditingNotification, object: self)
  }
}

@MainActor public protocol UITextFieldDelegate: NSObjectProtocol {
  func textFieldShouldReturn(_ textField: UITextField) -> Bool
}

extension UITextFieldDelegate {
  public func textFieldShouldReturn(_ textField: UITextField) -> Bool { true }
}

/// Its text has a line for each line break, and the caret is at its end.
open class UITextView: UIScrollView {
  public nonisolated static let textDidBeginEditingNotification = Notification.Name(
    "UITextViewTextDidBeginEditingNotification")
  public nonisolated static let textDidChangeNotification = Notification.Name("UITextViewTextDidChangeNotification")
  private static let lineHeight: CGFloat = 20

  open var text: String! = "" {
    didSet { contentSize = CGSize(width: bounds.width, height: caretRect(for: UITextPosition()).maxY) }
  }
  open var isEditable = true
  open var keyboardType = UIKeyboardType.default
  open var selectedTextRange: UITextRange? = UITextRange()
  private var accessory: UIView?

  @available(visionOS, unavailable)
  open override var inputAccessoryView: UIView? {
    get { accessory }
    set { accessory = newValue }
  }

  open override var canBecomeFirstResponder: Bool { window != nil }

  open func caretRect(for position: UITextPosition) -> CGRect {
    CGRect(x: 0, y: CGFloat(text.count { $0 == "\n" }) * Self.lineHeight, width: 2, height: Self.lineHeight)
  }

  open func insertText(_ text: String) {
    self.text += text
    NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
  }

  override func didBecomeFirstResponder() {
    NotificationCenter.default.post(name: Self.textDidBeginEditingNotification, object: self)
  }
}

@MainActor open class UITextPosition: NSObject {}

@MainActor open class UITextRange: NSObject {
  open var end: UITextPosition { UITextPosition() }
}
