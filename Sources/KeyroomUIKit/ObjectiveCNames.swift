#if canImport(UIKit) && canImport(ObjectiveC)
  import UIKit

  // Objective-C has no default arguments, and sees neither an enum's methods nor a struct. Swift does not see these.

  extension UIViewController {
    /// Keeps the field being edited in sight above the keyboard. A second call replaces the first.
    @available(swift, obsoleted: 1)
    @objc(makeRoomForKeyboard)
    public func makeRoomFromObjectiveC() {
      makeRoomForKeyboard()
    }

    /// The same, with views to keep in sight with the field, most important first.
    @available(swift, obsoleted: 1)
    @objc(makeRoomForKeyboardKeeping:)
    public func makeRoomFromObjectiveC(keeping views: [UIView]) {
      makeRoomForKeyboard(keeping: views)
    }

    /// The same, with a bottom constraint whose constant is to follow the keyboard, and with options.
    @available(swift, obsoleted: 1)
    @objc(makeRoomForKeyboardKeeping:moving:options:)
    public func makeRoomFromObjectiveC(
      keeping views: [UIView], moving constraint: NSLayoutConstraint?, options: KeyboardRoomOptionsObject?
    ) {
      makeRoomForKeyboard(keeping: views, moving: constraint, options: options?.value ?? KeyboardRoom.Options())
    }
  }

  /// ``KeyboardRoom``, for Objective-C.
  @MainActor @objc(KeyboardRoom)
  public final class KeyboardRoomObject: NSObject {
    /// Makes room on every screen that has no call of its own.
    @objc public static func enable() { KeyboardRoom.enable() }

    /// The same, but for these classes of view controllers and fields.
    @objc(enableExcept:options:)
    public static func enable(except classes: [AnyClass], options: KeyboardRoomOptionsObject?) {
      let responders = classes.compactMap { $0 as? UIResponder.Type }
      KeyboardRoom.enable(except: responders, options: options?.value ?? KeyboardRoom.Options())
    }

    /// Undoes `enable`, and puts every view back.
    @objc public static func disable() { KeyboardRoom.disable() }

    /// The last stay of the keyboard, as a request for `POST /v1/replay`. It is `nil` in a release build.
    @objc public static var recording: String? { KeyboardRoom.recording }
  }

  /// When a list's content rises and falls with the keyboard.
  @objc public enum KeyboardRoomChat: Int {
    case off, always, whenAtEnd, never
  }

  /// ``KeyboardRoom/Options``, for Objective-C, with the same names and defaults.
  @objc(KeyboardRoomOptions)
  public final class KeyboardRoomOptionsObject: NSObject {
    private static let defaults = KeyboardRoom.Options()

    @objc public var distance = defaults.distance
    @objc public var restoresOffset = defaults.restoresOffset
    @objc public var chat = KeyboardRoomChat.off
    @objc public var tapOutsideDismisses = defaults.tapOutsideDismisses
    @objc public var returnMovesOn = defaults.returnMovesOn
    @objc public var addsNumberPadBar = defaults.addsNumberPadBar

    fileprivate var value: KeyboardRoom.Options {
      KeyboardRoom.Options(
        distance: distance, restoresOffset: restoresOffset,
        chat: [.always: .always, .whenAtEnd: .whenAtEnd, .never: .never][chat],
        tapOutsideDismisses: tapOutsideDismisses, returnMovesOn: returnMovesOn, addsNumberPadBar: addsNumberPadBar)
    }
  }
#endif
