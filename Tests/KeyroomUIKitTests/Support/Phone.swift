import KeyroomUIKit
import Testing
import UIKit

/// The tests share one keyboard and one first responder, so they run one at a time.
@MainActor @Suite(.serialized) struct AdapterTests {}

/// A window with a controller in it, and a keyboard that the test moves.
///
/// On a simulator the screen can be any size, so tests place the keyboard by its top edge.
@MainActor
final class Phone {
  /// Where an iPhone SE's keyboard of 260 points starts.
  nonisolated static let keyboardTop = 407.0

  let window: UIWindow
  var size: CGSize { window.bounds.size }
  var keyboardHeight: CGFloat { size.height - Self.keyboardTop }

  init(_ controller: UIViewController) {
    window = UIWindow(frame: UIScreen.main.bounds)
    window.rootViewController = controller
    window.makeKeyAndVisible()
    settle()
  }

  /// Leaves nothing behind for the next test.
  func putAway() {
    hideKeyboard()
    KeyboardRoom.disable()
    window.rootViewController = nil
    window.isHidden = true
    settle()
  }

  /// UIKit finishes an appearance on a later turn of the run loop.
  func settle() {
    window.layoutIfNeeded()
    #if !os(Linux)
      RunLoop.main.run(until: Date(timeIntervalSinceNow: 0.05))
    #endif
  }

  func edit(_ field: UIView, keyboardTop top: Double = Phone.keyboardTop) {
    #expect(field.becomeFirstResponder())
    showKeyboard(top: top)
  }

  func showKeyboard(top: Double = Phone.keyboardTop) {
    let frame = CGRect(x: 0, y: top, width: size.width, height: size.height - top)
    post(UIResponder.keyboardWillShowNotification, UIResponder.keyboardDidShowNotification, frame: frame)
  }

  func hideKeyboard() {
    window.endEditing(true)
    let frame = CGRect(x: 0, y: size.height, width: size.width, height: keyboardHeight)
    post(UIResponder.keyboardWillHideNotification, UIResponder.keyboardDidHideNotification, frame: frame)
  }

  func frame(of view: UIView) -> CGRect { view.convert(view.bounds, to: window) }

  /// The four notifications of one move, in UIKit's order.
  private func post(_ will: Notification.Name, _ did: Notification.Name, frame: CGRect) {
    let userInfo: [AnyHashable: Any] = [
      UIResponder.keyboardFrameEndUserInfoKey: NSValue(cgRect: frame),
      UIResponder.keyboardAnimationDurationUserInfoKey: NSNumber(value: 0.35),
      UIResponder.keyboardAnimationCurveUserInfoKey: NSNumber(value: 7),
    ]
    let change = (UIResponder.keyboardWillChangeFrameNotification, UIResponder.keyboardDidChangeFrameNotification)
    for name in [change.0, will, change.1, did] {
      #if os(Linux)
        if name == change.1 { System.keyboardIsMoving(toTop: frame.minY, in: window) }
      #endif
      NotificationCenter.default.post(name: name, object: nil, userInfo: userInfo)
    }
  }
}

extension UIView {
  /// Adds a subview that is 300 points wide.
  @discardableResult func add<View: UIView>(_ view: View, y: Double, height: Double = 44) -> View {
    view.frame = CGRect(x: 20, y: y, width: 300, height: height)
    addSubview(view)
    return view
  }

  /// Adds a scroll view that fills this view, and takes no inset from a safe area that differs between devices.
  func addScrollView(contentHeight: Double) -> UIScrollView {
    let scrollView = UIScrollView(frame: bounds)
    scrollView.contentInsetAdjustmentBehavior = .never
    scrollView.contentSize = CGSize(width: bounds.width, height: contentHeight)
    addSubview(scrollView)
    return scrollView
  }
}
