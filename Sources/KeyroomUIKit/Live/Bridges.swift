#if canImport(UIKit)
  import KeyroomObserver
  import UIKit

  // UIKit's values in the engine's terms.

  extension Insets {
    init(_ insets: UIEdgeInsets) {
      self.init(
        top: Double(insets.top), left: Double(insets.left), bottom: Double(insets.bottom), right: Double(insets.right))
    }
  }

  extension KeyboardType {
    /// The cases are in the order of UIKit's raw values. A type from a later system counts as the default.
    init(_ type: UIKeyboardType) {
      self = Self.allCases.indices.contains(type.rawValue) ? Self.allCases[type.rawValue] : .default
    }
  }

  extension InsetAdjustmentBehavior {
    init(_ behavior: UIScrollView.ContentInsetAdjustmentBehavior) {
      let known: [UIScrollView.ContentInsetAdjustmentBehavior: Self] = [
        .scrollableAxes: .scrollableAxes, .never: .never, .always: .always,
      ]
      self = known[behavior] ?? .automatic
    }
  }

  extension ViewType {
    @MainActor init(of view: UIView) {
      switch view {
      case is UITextField: self = .textField
      case is UITextView: self = .textView
      case is UIScrollView: self = .scrollView
      case is UIControl: self = .button
      case is UINavigationBar, is UIToolbar, is UITabBar: self = .bar
      default: self = .view
      }
    }
  }

  extension UITextView {
    /// The caret, moved to the start of its line.
    var caretLine: Rect? {
      guard let position = selectedTextRange?.end else { return nil }
      var caret = Rect(caretRect(for: position))
      caret.x = 0
      return caret.ifPlaced
    }
  }
#endif
