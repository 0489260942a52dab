import KeyroomInterpreter
import KeyroomLayout

/// Xibs that code loads, as a custom view does for its own content.
enum Nibs: Model {
  /// A xib may hold a view that loads it again.
  private static var mostLoads: Int { 100 }

  static func call(_ call: Invocation, in run: ScreenRun) throws -> Value? {
    switch call.name {
    case "init" where call.receiver?.name == "UINib", "UINib", "nibWithNibName":
      return Value(record: "(nib)", ["name": call[0]])
    case "loadNibNamed": return try load(call[0], owner: call[1], in: run)
    case "instantiate", "instantiateWithOwner":
      return try call.receiver?[field: "name"].map { try load($0, owner: call[0], in: run) }
    default: return nil
    }
  }

  private static func load(_ name: Value, owner: Value, in run: ScreenRun) throws -> Value {
    // A name that is worked out in a way that is not followed is nearly always the owner's class.
    let owner = owner.object
    let named = name.text ?? owner.map { run.app.heap[$0].type.name }
    let count = run.state.parts.values.count { $0.design?.parent == nil && $0.design != nil }
    guard let scenes = named.flatMap({ run.setting.nibs[$0] }), count < mostLoads,
      scenes.first?.id != run.scene?.id || owner != run.subject
    else { return run.app.unknown(from: owner == run.subject ? run.state.root.map { [Value($0)] } ?? [] : []) }
    return Value(
      list: try scenes.enumerated().compactMap { place, scene in
        let loaded = try run.instantiate(
          scene.outline, as: ScenePart(prefix: "(\(count + place)) ", scene: scene), owner: owner)
        try run.connect(loaded, owner: owner)
        return scene.outline.views.first.flatMap { loaded.views[$0.id] }.map(Value.init)
      })
  }
}
