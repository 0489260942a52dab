#if canImport(UIKit)
  import UIKit

  struct Weak<Object: AnyObject> {
    weak var object: Object?

    init(_ object: Object) { self.object = object }
  }

  /// What the app asked for on one screen.
  @MainActor
  struct RoomSettings {
    var kept: [Weak<UIView>] = []
    weak var constraint: NSLayoutConstraint?
    var options: KeyboardRoom.Options
    var excluded: [UIResponder.Type] = []
    /// It comes from `KeyboardRoom.enable`, and not from the screen's own call.
    var isAutomatic = false

    var namedConstraint: NamedConstraint? { constraint.flatMap { NamedConstraint($0) } }

    func excludes(_ field: UIView) -> Bool {
      let responders: [UIResponder] = [field] + field.enclosingControllers
      return !field.makesRoomForKeyboard || excluded.contains { type in responders.contains { $0.isKind(of: type) } }
    }
  }
#endif
