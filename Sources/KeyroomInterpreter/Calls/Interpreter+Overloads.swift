import KeyroomSyntax

/// Chooses among the project's methods of one name.
extension Interpreter {
  /// Nil if no method fits. Unless `isStrict`, the labels may be those of the other language, or of Swift 2.
  func callSource(_ call: Invocation, isStrict: Bool) throws -> Value? {
    var isType = false
    if case .type? = call.receiver?.kind { isType = true }
    guard !isType || call.name != "init" else { return nil }
    for name in isStrict ? [call.name] : call.otherNames {
      let methods = try call.receiver.map { receiver in
        try types(of: receiver).flatMap { type in
          type.methods(named: name).filter {
            (call.superOf == nil || type.isAbove($0.owner, call.superOf)) && ($0.isStatic || !isType)
          }
        }
      }
      // Private functions of many files share their names.
      let functions = methods == nil ? index.functions(named: name) : []
      for method in methods ?? functions.filter({ $0.place.file == context.file }) + functions {
        try spend(4 + method.parameters.count)
        guard let arguments = isStrict ? method.arguments(from: call) : method.looseArguments(from: call),
          try accepts(method.parameters, arguments)
        else { continue }
        let receiver = method.isStatic && !isType ? Value(.type(method.owner ?? "")) : call.receiver
        return try invoke(method, on: receiver, with: arguments)
      }
    }
    return nil
  }

  /// A call on an unknown object of the project's runs one of the methods that have its name and labels.
  ///
  /// Nil unless it is given something that would otherwise escape.
  func callConformers(_ call: Invocation) throws -> Value? {
    let isGiven = call.arguments.contains { !$0.marks.isEmpty || $0.objects.contains { heap[$0].interest == .shared } }
    guard isGiven, let receiver = call.receiver?.unknown, receiver.root == nil,
      receiver.holds.allSatisfy({ heap[$0].interest != .shared })
    else { return nil }
    let files = index.files(mentioning: call.name)
    try spend(files.reduce(index.files.count) { $0 + $1.types.count * 20 })
    let declared = files.flatMap(\.types).flatMap { $0.methods.filter { $0.name == call.name } }
    let methods = declared.filter { $0.body != nil && $0.arguments(from: call) != nil }.prefix(Self.mostConformers)
    // A requirement that nothing meets is optional.
    guard !methods.isEmpty else { return declared.contains { $0.arguments(from: call) != nil } ? unknown() : nil }
    for method in methods {
      try assuming(methods.count == 1 ? .always : unknownCondition()) {
        try invoke(
          method, on: unknown(type: method.owner.map { TypeName($0) }), with: method.arguments(from: call) ?? [])
      }
    }
    return unknown()
  }

  private static var mostConformers: Int { 3 }

  /// False only where an argument is plainly of another type than its parameter.
  func accepts(_ parameters: [Method.Parameter], _ arguments: [Value?]) throws -> Bool {
    zip(parameters, arguments).allSatisfy { parameter, argument in
      guard let argument, let type = parameter.type?.name, !parameter.isVariadic else { return true }
      let isClass = program.outsideSuperclasses[type] != nil || index.type(named: type)?.kind == .class
      let isPlain = Self.numberTypes.contains(type) || type == "String" || type == "Bool"
      switch argument.kind {
      case .object(let object):
        let known = heap[object].type
        return isClass ? known.isKind(of: type) || !known.isKind(of: "NSObject") : !isPlain && type != "Array"
      case .list: return !isClass && !isPlain
      case .number: return !isClass && type != "Array" && type != "String" && !Self.geometryTypes.contains(type)
      case .record(let own, _):
        return !isClass && !isPlain && (own == type || !Self.geometryTypes.contains(type) || own.isEmpty)
      default: return true
      }
    }
  }

  private static let geometryTypes: Set = ["CGRect", "CGPoint", "CGSize", "UIEdgeInsets"]
}

extension Invocation {
  /// What the method may be called in the other language: `move(to:)` is `moveTo:`, and `init(x:)` is `initWithX:`.
  fileprivate var otherNames: [String] {
    if let label = labels.first ?? nil { return [name + "With" + label.capitalised, name + label.capitalised, name] }
    return [name] + (name.beforeWith.map { [$0] } ?? [])
  }
}

extension Method {
  /// What a call gives each parameter, with nil for a default. Nil if the labels don't fit.
  fileprivate func arguments(from call: Invocation) -> [Value?]? {
    var next = 0
    var values: [Value?] = []
    for (place, parameter) in parameters.enumerated() {
      var fits = next < call.labels.count && call.labels[next] == parameter.label
      if next == call.firstTrailing {
        let takesClosure = parameter.type?.name.isEmpty != false || parameter.defaultValue == nil
        fits = takesClosure || parameters.count - place <= call.labels.count - next
      }
      if parameter.isVariadic {
        let count =
          fits
          ? 1 + call.labels[(next + 1)...].prefix(max(0, call.firstTrailing - next - 1)).prefix { $0 == nil }.count : 0
        values.append(Value(list: Array(call.arguments[next..<next + count])))
        next += count
        continue
      }
      guard fits || parameter.defaultValue != nil else { return nil }
      values.append(fits ? call.arguments[next] : nil)
      next += fits ? 1 : 0
    }
    return next == call.arguments.count ? values : nil
  }

  fileprivate func looseArguments(from call: Invocation) -> [Value?]? {
    guard parameters.count == call.arguments.count else { return nil }
    let fits = zip(parameters, call.labels).dropFirst().allSatisfy { $0.label == $1 || $1 == nil }
    let isOtherMethod = name == call.name && call.labels.first.flatMap { $0 } != nil && place.file.hasSuffix(".swift")
    return fits && !isOtherMethod ? call.arguments : nil
  }
}
