import KeyroomSyntax

extension Interpreter {
  func assign(_ value: Value, to target: Expr) throws {
    switch target.kind {
    case .name("_"): break
    case .name(let name): try assign(value, toName: name)
    case .member(let base?, let name):
      let (holder, superOf) = (try evaluate(base), base.isSuper ? context.owner : nil)
      context.line = target.line
      try change(holder, at: base) { try write(name, of: $0, to: value, superOf: superOf) }
    case .index(let base, let indices):
      let keys = try indices.map { try evaluate($0.value) }
      try change(evaluate(base), at: base) { try setElement(of: $0, at: keys, to: value) }
    case .tuple(let parts):
      for (place, part) in parts.enumerated() { try assign(member(String(place), of: value), to: part.value) }
    case .prefix(_, let inner), .cast(let inner, _, _): try assign(value, to: inner)
    default: break
    }
  }

  /// Makes a change to each value that `holder` may be. A struct or a collection is then stored where it came from.
  private func change(_ holder: Value, at source: Expr, _ work: (Value) throws -> Value?) throws {
    var isCopy = false
    let changed = try distribute(holder) { option in
      guard let copy = try work(option) else { return option }
      isCopy = true
      return copy
    }
    if isCopy { try assign(bounded(changed), to: source) }
  }

  private func assign(_ value: Value, toName name: String) throws {
    if let local = try local(name), local < heap.variables.count {
      let old = heap.variables[local]
      // What a loop of unknown length adds up is unknown.
      var value = try conform(value, to: old.type)
      if case .number = value.kind, repetition > old.repetition { value = unknown(from: [value]) }
      heap.variables[local].value = old.birth == path ? value : try bounded(.choice(path, value, old.value))
    } else if let holder = try holder(ofBare: name) {
      if !context.isSwift, let object = holder.object {
        try store(value, in: name.withoutIvarPrefix, of: object)
      } else if let copy = try write(name, of: holder, to: value) {
        try assign(copy, toName: "self")
      }
    } else if let global = index.global(named: name, from: context.file) {
      try write(value, toGlobal: global, of: nil)
    } else if let this, let copy = try write(name, of: this, to: value) {
      try assign(copy, toName: "self")
    }
  }

  /// Sets a member. For a struct, it returns the changed copy.
  @discardableResult
  package func write(_ name: String, of holder: Value, to value: Value, superOf: String? = nil) throws -> Value? {
    guard !holder.isNil else { return nil }
    var observed: [Property] = []
    for type in try types(of: holder) {
      let isReached = { (owner: String?) in superOf == nil || type.isAbove(owner, superOf) }
      let setters = type.methods(named: name.setterName).filter { !$0.place.file.hasSuffix(".swift") }
      if let setter = setters.first(where: { $0.parameters.count == 1 && isReached($0.owner) }) {
        _ = try invoke(setter, on: holder, with: [value])
        return nil
      }
      for property in type.properties(named: name) where isReached(property.owner) {
        if property.isStatic {
          try write(value, toGlobal: property, of: holder)
          return nil
        }
        if let setter = property.setter {
          _ = try run(setter.body, of: property, on: holder, binding: [(setter.parameter, value)])
          return holder.recordType == nil ? nil : writeBack.receiver
        }
        observed.append(property)
      }
    }
    let declared = observed.first { !$0.modifiers.contains("override") }
    // An observer that sets its own property does not run again.
    observed.removeAll { property in
      property.didSet == nil && property.willSet == nil || stack.contains { $0.body === property.didSet?.body }
        || (stack.last.map { isInitialiser($0.body, of: property.owner) } == true && this?.object == holder.object)
    }
    let old = observed.isEmpty ? .none : try member(name, of: holder)
    let value = try conform(value, to: declared?.type)
    try notify(observed, \.willSet, of: holder, with: value)
    let copy = try store(value, in: name, of: holder, isDeclared: declared != nil)
    try notify(observed.reversed(), \.didSet, of: copy ?? holder, with: old)
    return copy
  }

  private func isInitialiser(_ body: Code, of owner: String?) -> Bool {
    owner.flatMap(index.type(named:))?.methods(named: "init").contains { $0.body === body } == true
  }

  private func notify(
    _ properties: [Property], _ observer: KeyPath<Property, Property.Accessor?>, of holder: Value?, with value: Value
  ) throws {
    for property in properties {
      guard let accessor = property[keyPath: observer] else { continue }
      _ = try run(accessor.body, of: property, on: holder, binding: [(accessor.parameter, value)])
    }
  }

  private func store(_ value: Value, in name: String, of holder: Value, isDeclared: Bool) throws -> Value? {
    if holder.recordType != nil { return holder.setting(name, to: value) }
    if !isDeclared, try framework.write(name, of: holder, to: value) { return nil }
    if let object = holder.object {
      try store(value, in: name, of: object)
    } else if let key = key(of: name, in: holder) {
      if isDeclared, !value.functions.isEmpty || !value.objects.isEmpty {
        _ = try framework.escape(Invocation(name.setterName, on: nil, value.functions))
      }
      heap.overrides[key] = try bounded(.choice(path, value, member(name, of: holder)))
    }
    return nil
  }

  /// Puts a value in an object's slot, with no setter or observer run. `old` is what an empty slot holds.
  package func store(_ value: Value, in name: String, of object: ObjectID, old: Value? = nil) throws {
    var value = value
    if heap[object].birth != path {
      value = try bounded(.choice(path, value, heap[object].slots[name] ?? old ?? stored(name, of: Value(object))))
    }
    heap[object].slots[name] = value
    guard heap[object].interest == .none else { return }
    if !value.marks.isEmpty || value.objects.contains(where: { heap[$0].interest == .shared }) {
      heap[object].interest = .own
    }
  }

  private func write(_ value: Value, toGlobal property: Property, of holder: Value?) throws {
    if let setter = property.setter {
      _ = try run(setter.body, of: property, on: holder, binding: [(setter.parameter, value)])
      return
    }
    let old = try read(global: property, of: holder)
    heap.globals[property.key] = try bounded(.choice(path, conform(value, to: property.type), old))
    if !stack.contains(where: { $0.body === property.didSet?.body }) {
      try notify([property], \.didSet, of: holder, with: old)
    }
  }
}
