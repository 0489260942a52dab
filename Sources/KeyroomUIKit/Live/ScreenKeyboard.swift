#if canImport(UIKit)
  import KeyroomObserver
  import UIKit

  // The parts of UIKit that visionOS lacks. Its keyboard is a window of its own, and covers no view.

  extension UIWindow {
    /// Its screen's size and scale, and its own place on that screen.
    var placeOnScreen: (screen: Size, scale: Double, frame: Rect)? {
      #if os(visionOS)
        nil
      #else
        (Size(screen.bounds.size), Double(screen.scale), Rect(convert(bounds, to: screen.coordinateSpace)))
      #endif
    }
  }

  extension UIResponder {
    var keyboardAccessory: UIView? {
      #if os(visionOS)
        nil
      #else
        inputAccessoryView
      #endif
    }
  }

  extension UITextField {
    func setKeyboardAccessory(_ view: UIView?) {
      #if !os(visionOS)
        inputAccessoryView = view
      #endif
    }
  }

  extension UIScrollView {
    /// Whether a finger that scrolls it can pull the keyboard down.
    var dragsKeyboard: Bool {
      #if os(visionOS)
        return false
      #else
        if #available(iOS 16, *), keyboardDismissMode == .interactiveWithAccessory { return true }
        return keyboardDismissMode == .interactive
      #endif
    }
  }
#endif
