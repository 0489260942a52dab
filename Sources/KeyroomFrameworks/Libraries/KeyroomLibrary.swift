import Keyroom
import KeyroomInterpreter
import KeyroomSyntax

/// How a screen uses KeyroomUIKit.
package struct KeyboardRoomUse {
  package let place: SourceLine
  /// The views that it keeps in sight with the field.
  package var kept: [ObjectID] = []
  /// Whether it is given a constraint to move. Without one it only insets, scrolls and lifts.
  package var movesConstraint = false
  /// Its options may give the user a way to dismiss the keyboard.
  var dismisses = false
}

/// A call of `KeyboardRoom.enable`, which makes room on every screen but those that it names.
package struct KeyboardRoomEverywhere: Sendable {
  let place: SourceLine
  let exceptions: [String]
  let dismisses: Bool
}

/// Keyroom's own library for UIKit.
enum KeyroomLibrary: Model {
  static let controller = "KeyboardRoomViewController"
  private static let dismissingOptions: Set<String?> = ["tapOutsideDismisses", "addsNumberPadBar", "returnMovesOn"]

  static func isOwnSource(_ file: SourceFile) -> Bool { ("/" + file.path).offset(of: "/KeyroomUIKit/") != nil }

  static func everywhere(in app: AppSetting, limits: InputLimits) throws(InputError) -> KeyboardRoomEverywhere? {
    var found: KeyboardRoomEverywhere?
    try app.runMethods(mentioning: "KeyboardRoom", limits: limits) { run, _, _ in
      found = found ?? run.state.keyboardRoomEverywhere
    }
    return found
  }

  static func constant(_ name: String, in run: ScreenRun) -> Value? {
    name.hasPrefix("KeyboardRoom") ? Value(.type(name)) : nil
  }

  static func call(_ call: Invocation, in run: ScreenRun) throws -> Value? {
    // In Objective-C a selector's first part holds the first label.
    let list = call["keeping"] ?? call["except"] ?? (call.labels.first == .some(nil) ? call[0] : .none)
    let dismisses = call["options"].map { !$0.isNil && $0.name != "(quiet)" } ?? false
    switch call.name {
    case "makeRoomForKeyboard", "makeRoomForKeyboardKeeping":
      // The last call takes the place of those before it.
      run.state.keyboardRoom = KeyboardRoomUse(
        place: run.app.place, kept: list.objects, movesConstraint: call["moving"]?.isNil == false, dismisses: dismisses)
    case "enable" where call.receiver?.name == "KeyboardRoom", "enableExcept":
      run.state.keyboardRoomEverywhere = KeyboardRoomEverywhere(
        place: run.app.place, exceptions: list.optionNames, dismisses: dismisses)
    case "init" where call.receiver?.name?.hasPrefix("KeyboardRoom") == true:
      return Value(
        symbol: call.labels.contains(where: dismissingOptions.contains) || call.arguments.isEmpty
          ? "(options)" : "(quiet)")
    default: return nil
    }
    return run.app.unknown()
  }
}

extension ScreenRun {
  /// Nil if KeyroomUIKit does not work on this screen. Adopting `KeyboardRoomMaking` starts nothing by itself.
  package func keyboardRoomUse() throws -> KeyboardRoomUse? {
    if let use = state.keyboardRoom { return use }
    if let controller = state.owners.first(where: { isKind($0, of: KeyroomLibrary.controller) }) {
      let type = app.heap[controller].type
      var use = KeyboardRoomUse(place: type.lineage[0].place, movesConstraint: type.declares("keyboardConstraint"))
      if type.declares("viewsKeptAboveKeyboard") {
        use.kept = try app.member("viewsKeptAboveKeyboard", of: Value(controller)).objects
      }
      return use
    }
    guard let everywhere = state.keyboardRoomEverywhere ?? setting.keyboardRoom,
      subject.map({ everywhere.exceptions.contains(where: app.heap[$0].type.isKind) }) != true
    else { return nil }
    return KeyboardRoomUse(place: everywhere.place, dismisses: everywhere.dismisses)
  }
}
