import Keyroom
import KeyroomInterpreter

extension ScreenRun {
  /// The orientations that the app's delegate allows this screen, and then those that each controller does: the
  /// screen's own, and one of each of these classes. Each is a call of the getter, and one with no getter is left out.
  package func allowedOrientations(around containers: [String]) throws -> [(DeviceScreen.Idiom) -> Set<Orientation>] {
    try trying {
      var masks: [(mask: Value, turns: Condition)] = []
      if let delegate = try DeviceTraits.appDelegate(in: self) {
        let methods = app.heap[delegate].type.methods(named: "application")
        let question = methods.first {
          $0.parameters.last?.label?.hasPrefix("supportedInterfaceOrientationsFor") == true
        }
        if let question { masks.append((try app.invoke(question, on: Value(delegate), with: []), .always)) }
      }
      let others = try containers.filter { app.index.type(named: $0)?.kind == .class }.map { name in
        let object = try app.allocate(name, base: "UIViewController")
        app.heap[object].past = .any
        return object
      }
      for controller in controllers.prefix(1) + others {
        let (mask, turns) = (
          try answer("supportedInterfaceOrientations", by: controller), try answer("shouldAutorotate", by: controller)
        )
        if mask != nil || turns != nil { masks.append((mask ?? Value(symbol: "all"), turns.map(app.truth) ?? .always)) }
      }
      return masks.map { mask, turns in
        let upright = Self.allows(["portrait", "portraitUpsideDown"], in: mask)
        let sideways = Self.allows(["landscape", "landscapeLeft", "landscapeRight"], in: mask)
        let tests = [(Orientation.portrait, upright), (.landscape, sideways.and(turns.or(upright.negated)))]
        return { idiom in
          // One that only some paths through the code allow is left out, and portrait stands for what is not known.
          let sure = Set(tests.filter { Self.alwaysHolds($1, on: idiom) }.map(\.0))
          return sure.isEmpty ? [.portrait] : sure
        }
      }
    }
  }

  /// Nil if the app does not override it. Older Swift has a method where today's has a property.
  private func answer(_ question: String, by controller: ObjectID) throws -> Value? {
    let type = app.heap[controller].type
    if let method = type.methods(named: question).first {
      return try app.invoke(method, on: Value(controller), with: [])
    }
    return type.properties(named: question).isEmpty ? nil : try app.member(question, of: Value(controller))
  }

  private static func allows(_ names: [String], in mask: Value) -> Condition {
    mask.condition {
      Condition($0.unknown == nil && $0.optionNames.contains(where: (names + ["all", "allButUpsideDown"]).contains))
    }
  }

  private static func alwaysHolds(_ test: Condition, on idiom: DeviceScreen.Idiom) -> Bool {
    var holds = true
    let isWhole = try? World.each(assuming: .always, limit: 16) { world in
      holds = try holds && world.holds(test) { $0.length == .isPad ? (idiom == .pad ? 1 : 0) : nil }
    }
    return holds && isWhole == true
  }
}
