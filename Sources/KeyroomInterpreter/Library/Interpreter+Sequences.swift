import KeyroomSyntax

/// Arrays and sets, and the methods that optionals share with them.
extension Interpreter {
  func member(_ name: String, ofList elements: [Value.Element]) throws -> Value? {
    switch name {
    case "count": return count(of: elements)
    case "isEmpty": return Value(elements.reduce(Condition.always) { $0.and($1.isPresent.negated) })
    case "first", "firstObject", "anyObject": return try last(of: elements.reversed())
    case "last", "lastObject": return try last(of: elements)
    case "lazy", "allObjects": return Value(.list(elements))
    case "indices": return try operate("..<", Value(0), count(of: elements))
    default: return nil
    }
  }

  private func count(of elements: [Value.Element]) -> Value {
    elements.reduce(Value(0)) { $0 + Value($1.isPresent) }
  }

  private func last(of elements: [Value.Element]) throws -> Value {
    try elements.reduce(.none) { try bounded(.choice($1.isPresent, $1.value, $0)) }
  }

  func callSequence(_ call: Invocation, on receiver: Value) throws -> Value? {
    let function = call.arguments.last.flatMap { $0.isFunction ? $0 : nil }
    let isSequence = receiver.elements != nil || receiver.recordType == "Range" || receiver.isDictionary
    guard isSequence else {
      guard let function else { return nil }
      // A list that is not known may still hold views that are.
      if call.name == "forEach", receiver.unknown != nil { return try mapping(receiver, function).map { _ in .none } }
      let isOptional = receiver.unknown == nil && receiver.recordType?.hasPrefix("(") != true
      return isOptional && ["map", "flatMap"].contains(call.name) ? try apply(function, to: [receiver]) : nil
    }
    if let function { return try callSequence(call, on: receiver, with: function) }
    var elements: [Value.Element] = []
    try forEachElement(of: receiver) { elements.append($0) }
    return try callList(call, elements)
  }

  /// Each element with what the function makes of it.
  private func mapping(_ sequence: Value, _ function: Value) throws -> [(element: Value.Element, result: Value)]? {
    var results: [(element: Value.Element, result: Value)] = []
    try forEachElement(of: sequence) { element in
      try assuming(element.isPresent) { results.append((element, try apply(function, to: [element.value]))) }
    }
    writeBack = (nil, [:])
    return results
  }

  private func callSequence(_ call: Invocation, on receiver: Value, with function: Value) throws -> Value? {
    func passing(_ wanted: Bool = true) throws -> [Value.Element] {
      try (mapping(receiver, function) ?? []).map { element, result in
        let passes = truth(of: result)
        return Value.Element(element.value, if: element.isPresent.and(wanted ? passes : passes.negated))
      }.filter { $0.isPresent != .never }
    }
    switch call.name {
    case "forEach", "enumerateObjectsUsingBlock": return try mapping(receiver, function).map { _ in .none }
    case "map": return try mapping(receiver, function).map { Value(.list($0.map { .init($1, if: $0.isPresent) })) }
    case "compactMap", "flatMap":
      let parts = try (mapping(receiver, function) ?? []).flatMap { element, result -> [Value.Element] in
        let isThere = existence(of: result)
        let inner = call.name == "flatMap" ? result.elements : nil
        return (inner ?? [Value.Element(result.narrowed(to: isThere), if: isThere)]).map {
          Value.Element($0.value, if: $0.isPresent.and(element.isPresent))
        }
      }
      return Value(.list(parts.filter { $0.isPresent != .never }))
    case "filter": return Value(.list(try passing()))
    case "first": return try last(of: passing().reversed())
    case "last": return try last(of: passing())
    case "contains": return Value(try passing().reduce(Condition.never) { $0.or($1.isPresent) })
    case "allSatisfy": return Value(try passing(false).reduce(Condition.always) { $0.and($1.isPresent.negated) })
    case "removeAll": return replacingReceiver(with: Value(.list(try passing(false))))
    case "reduce" where call.labels.first == .some(nil):
      var total = call[0]
      try forEachElement(of: receiver) { element in
        total = try either(element.isPresent, { try apply(function, to: [total, element.value]) }, else: { total })
      }
      return total
    default: return unknown(from: [receiver])
    }
  }

  private func callList(_ call: Invocation, _ elements: [Value.Element]) throws -> Value? {
    let isCertain = elements.allSatisfy { path.decides($0.isPresent) == true }
    let numbered = elements.enumerated().map { (place: isCertain ? Value(Double($0)) : unknown(), element: $1) }
    let list = Value(.list(elements))
    switch call.name {
    case "append", "addObject", "insert", "add", "addObjectsFromArray":
      let isMany = call["contentsOf"] != nil || call.name == "addObjectsFromArray"
      guard let more = isMany ? call[0].elements : [Value.Element(call[0])], repetition == 0 || call[0].unknown == nil
      else {
        return replacingReceiver(with: unknown(from: call.inputs))
      }
      let place =
        call["at"]?.number.flatMap(Int.init(exactly:)).map { min(max(0, $0), elements.count) } ?? elements.count
      return replacingReceiver(with: try bounded(Value(.list(elements[..<place] + more + elements[place...]))))
    case "removeAll", "removeAllObjects": return replacingReceiver(with: Value(list: []))
    case "remove", "removeObject", "removeFirst", "removeLast", "popLast", "removeLastObject", "removeObjectAtIndex":
      _ = replacingReceiver(with: unknown(from: [list]))
      return unknown(from: [list])
    case "reversed": return Value(.list(elements.reversed()))
    case "dropFirst" where call.arguments.isEmpty && isCertain: return Value(.list(Array(elements.dropFirst())))
    case "dropLast" where call.arguments.isEmpty && isCertain: return Value(.list(elements.dropLast()))
    case "enumerated":
      return Value(
        .list(numbered.map { .init(Value(record: "", ["offset": $0, "element": $1.value]), if: $1.isPresent) }))
    case "contains", "containsObject":
      return Value(try elements.reduce(Condition.never) { $0.or($1.isPresent.and(try equality($1.value, call[0]))) })
    case "firstIndex", "index", "indexOf", "indexOfObject":
      let matches = try numbered.map { Value.Element($0, if: $1.isPresent.and(try equality($1.value, call[0]))) }
      return try last(of: matches.reversed())
    default: return try member(call.name, ofList: elements) ?? unknown(from: [list])
    }
  }
}

extension Value {
  fileprivate var isDictionary: Bool { if case .dictionary = kind { true } else { false } }
}
