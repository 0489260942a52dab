#if canImport(UIKit)
  @_exported import KeyroomObserver
  import UIKit

  extension UIViewController {
    /// Keeps the field being edited in sight above the keyboard, whenever this controller is on the screen.
    ///
    /// ```swift
    /// override func viewDidLoad() {
    ///   super.viewDidLoad()
    ///   makeRoomForKeyboard(keeping: [loginButton])
    /// }
    /// ```
    ///
    /// It adds an invisible child controller, and retains nothing. A second call replaces the first, so name every
    /// view to keep, and every option, in one.
    ///
    /// - Parameters:
    ///   - views: Views to keep in sight with the field where they fit, most important first.
    ///   - constraint: A constraint from a view's bottom to the bottom of its superview or safe area. Its constant
    ///     follows the keyboard.
    ///   - options: The distance to keep, and the ways to move between fields and dismiss the keyboard.
    public func makeRoomForKeyboard(
      keeping views: [UIView] = [], moving constraint: NSLayoutConstraint? = nil,
      options: KeyboardRoom.Options = KeyboardRoom.Options()
    ) {
      RoomKeeper.attach(to: self, RoomSettings(kept: views.map(Weak.init), constraint: constraint, options: options))
    }

    /// Undoes ``makeRoomForKeyboard(keeping:moving:options:)``, and puts every view back.
    #if canImport(ObjectiveC)
      @objc
    #endif
    public func stopMakingRoomForKeyboard() {
      roomKeeper?.detach()
    }
  }

  extension UIView {
    /// Set it to `false` on a field, and nothing is done while that field is edited.
    #if canImport(ObjectiveC)
      @objc
    #endif
    public var makesRoomForKeyboard: Bool {
      get { !KeyboardRoom.optedOutFields.contains { $0.object === self } }
      set {
        KeyboardRoom.optedOutFields.removeAll { $0.object == nil || $0.object === self }
        if !newValue { KeyboardRoom.optedOutFields.append(Weak(self)) }
      }
    }
  }
#endif
