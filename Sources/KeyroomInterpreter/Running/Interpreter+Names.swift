import KeyroomSyntax

/// What a bare name stands for: a local, a member of `self`, a global, a type, or something from outside.
extension Interpreter {
  func declare(_ name: String, as value: Value, type: TypeName? = nil) {
    heap.variables.append(Heap.Variable(value: value, birth: path, type: type, repetition: repetition))
    if name == "self" {
      context.this = heap.variables.count - 1
    } else {
      context.variables = Context.Variable(name, index: heap.variables.count - 1, outer: context.variables)
    }
  }

  /// Where a local is among the heap's variables.
  func local(_ name: String) throws -> Int? {
    if name == "self" || name == "super" { return context.this }
    var (variable, hops) = (context.variables, 0)
    while let next = variable, next.name != name { (variable, hops) = (next.outer, hops + 1) }
    try spend(hops / 2)
    return variable?.index
  }

  func lookUp(_ name: String) throws -> Value {
    if let local = try local(name), local < heap.variables.count { return heap.variables[local].value }
    switch name {
    case "nil": return .none
    case "true", "false": return Value(Condition(name == "true"))
    case "Self": return Value(.type(try this.flatMap { try types(of: $0).first?.name } ?? context.owner ?? name))
    default: break
    }
    if let holder = try holder(ofBare: name) {
      // In Objective-C a bare name is the variable itself, with no getter.
      return context.isSwift ? try member(name, of: holder) : try stored(name.withoutIvarPrefix, of: holder)
    }
    if let type = index.type(named: name, from: context.owner), type.kind != .extension {
      return Value(.type(type.name))
    }
    if let global = index.global(named: name, from: context.file) { return try read(global: global, of: nil) }
    if let this, context.isSwift, !name.isCapitalised, let value = try framework.read(name, of: this) { return value }
    if !index.functions(named: name).isEmpty { return Value(.function(.method(name, of: nil, capturedContext()))) }
    if name.utf8.allSatisfy("+-*/<>=".utf8.contains) { return Value(.function(.operator(name))) }
    if let value = try framework.read(name, of: nil) { return value }
    if index.type(named: name) != nil || program.outsideSuperclasses[name] != nil { return Value(.type(name)) }
    let outside = Unknown(id: id(of: name, in: 0), name: name, root: name)
    return heap.overrides[outside.id] ?? Value(.unknown(outside))
  }

  /// `self` or a type around the running code, if it has a member of this name.
  func holder(ofBare name: String) throws -> Value? {
    let slot = context.isSwift ? name : name.withoutIvarPrefix
    if let this {
      if this.object.flatMap({ heap[$0].slots[slot] }) != nil || this[field: name] != nil { return this }
      for type in try types(of: this) {
        if !type.properties(named: slot).isEmpty || (context.isSwift && !type.methods(named: name).isEmpty) {
          return this
        }
      }
    }
    var outer = context.isSwift ? context.owner?.split(separator: ".") ?? [] : []
    while !outer.isEmpty {
      let type = try runtimeType(outer.joined(separator: "."))
      if type.properties(named: name).contains(where: \.isStatic)
        || type.methods(named: name).contains(where: \.isStatic)
        || type.lineage.first?.cases.contains(where: { $0.name == name }) == true
      {
        return Value(.type(type.name))
      }
      outer.removeLast()
    }
    return nil
  }

  /// The types whose members a value has.
  func types(of value: Value) throws -> [RuntimeType] {
    let names: [String]
    switch value.kind {
    case .object(let object): return [heap[object].type]
    case .type(let name), .symbol(_, let name?, _): names = [name]
    case .record(let name, _): names = [name, "NS" + name]
    case .unknown(let unknown): names = unknown.type.map { [$0.name] } ?? []
    case .number: names = ["CGFloat", "Double", "Int", "Float"]
    case .text: names = ["String", "NSString"]
    case .list: names = ["Array", "Collection", "Sequence"]
    case .dictionary: names = ["Dictionary"]
    default: names = []
    }
    return try names.filter { index.type(named: $0) != nil || program.outsideSuperclasses[$0] != nil }
      .map { try runtimeType($0) }
  }

  /// A global, a static property or a macro.
  func read(global property: Property, of holder: Value?) throws -> Value {
    if let getter = property.getter { return try run(getter, of: property, on: holder) }
    if property.modifiers.contains("macro"), let body = property.initialValue {
      guard !stack.contains(where: { $0.body === body }) else { return unknown() }
      stack.append((body, path))
      defer { stack.removeLast() }
      return try activate(in: context) { try run(body.statements, yieldsValue: true) }
    }
    if let known = heap.globals[property.key] { return known }
    heap.globals[property.key] = unknown(named: property.name, type: property.type)
    if let code = property.initialValue {
      let outer = (path, makesSingletons, digression)
      (path, makesSingletons, digression) = (.always, true, Digression())
      defer { (path, makesSingletons, digression) = outer }
      let first = try run(code, of: property, on: holder)
      if first.object != nil || !program.mayChange(property) { heap.globals[property.key] = first }
    }
    return heap.globals[property.key] ?? .none
  }

  /// What a variable with no first value holds. Objective-C fills it with zeros.
  func blank(_ type: TypeName?) throws -> Value {
    guard let type, !type.isOptional, !type.name.isEmpty, type.name != "id" else { return .none }
    if type.name == "BOOL" || type.name == "bool" { return Value(Condition.never) }
    if Self.numberTypes.contains(type.name) { return Value(0) }
    return try framework.read("zero", of: Value(.type(type.name))) ?? unknown(type: type)
  }

  static let numberTypes: Set = [
    "CGFloat", "Double", "Float", "Int", "UInt", "Int32", "Int64", "UInt32", "TimeInterval", "NSTimeInterval",
    "NSNumber",
    "NSInteger", "NSUInteger", "float", "double", "int", "long",
  ]
}

extension Property {
  package var isStatic: Bool { modifiers.contains("static") }
  var key: String { "\(place.file) \(owner ?? "") \(name)" }
}

extension Method {
  package var isStatic: Bool { modifiers.contains("static") }
  package var isInitialiser: Bool { name == "init" || name.hasPrefix("initWith") }
}
