import KeyroomProjects

/// How a screen uses KeyroomUIKit.
struct KeyboardRoomUse {
  let place: SourceLine
  /// The outlets that it keeps in sight with the field.
  var kept: [String] = []
  /// Whether it is given a constraint to move. Without one it only insets, scrolls and lifts.
  var movesConstraint = false

  /// In Swift, and in Objective-C, where a selector's first part holds the first label.
  static let calls = ["makeRoomForKeyboard", "makeRoomForKeyboardKeeping"]
  static let appWideCalls = ["enable", "enableExcept"]

  /// The options that give the user a way to dismiss the keyboard.
  static let dismissingOptions = ["tapOutsideDismisses", "addsNumberPadBar", "returnMovesOn"]

  /// `everywhere` is the app's call of `KeyboardRoom.enable`. Adopting `KeyboardRoomMaking` starts nothing by itself.
  init?(by controllers: [ClassCode], everywhere: Located<Call>?) {
    if let call = controllers.lazy.flatMap({ $0.own.calls(to: Self.calls).filter($0.isForeign) }).first {
      place = call.place
      kept = call.value.list(labelled: "keeping")
      movesConstraint = call.value["moving"].map { $0.lastName != "nil" } ?? false
    } else if let code = controllers.first(where: { $0.inherits(from: "KeyboardRoomViewController") }) {
      let getter = { code.index.property(named: $0, in: code.type)?.getter }
      place = code.type.place
      kept = getter("viewsKeptAboveKeyboard")?.statements.expressions.compactMap(\.lastName) ?? []
      movesConstraint = getter("keyboardConstraint") != nil
    } else {
      let classes = controllers.first.map { [$0.type.name] + $0.superclasses } ?? []
      guard let everywhere, !classes.contains(where: everywhere.value.list(labelled: "except").contains) else {
        return nil
      }
      place = everywhere.place
    }
  }
}

extension Call {
  /// The names in the first argument, which has no label in Objective-C.
  fileprivate func list(labelled label: String) -> [String] {
    arguments.first { $0.label == label || $0.label == nil }?.value.names ?? []
  }
}

extension ClassCode {
  /// Whether a call goes to no method of the app's own.
  fileprivate func isForeign(_ call: Located<Call>) -> Bool {
    index.resolve(call.value, in: type).map { $0.place.file.contains("KeyroomUIKit") } ?? true
  }
}
