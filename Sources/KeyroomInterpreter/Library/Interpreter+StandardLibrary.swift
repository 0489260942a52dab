import KeyroomSyntax

/// The parts of Swift's, C's and Foundation's libraries that work on plain values.
extension Interpreter {
  func standardMember(_ name: String, of holder: Value) throws -> Value? {
    if Self.unwrappers.contains(name), holder.object == nil, holder.unknown == nil { return holder }
    switch (name, holder.kind) {
    case ("class", .type): return holder
    case ("class", .object(let object)): return Value(.type(heap[object].type.name))
    case ("rawValue", .symbol(let own, let type?, _)):
      return try firstCase(of: type) { name, _ in name == own }?.raw ?? holder
    case ("rawValue", .symbol), ("rawValue", .number): return holder
    case ("isEmpty", .text(let text)): return Value(Condition(text.isEmpty))
    case ("count", .text(let text)), ("length", .text(let text)): return Value(Double(text.count))
    case ("keys", .dictionary(let entries)), ("allKeys", .dictionary(let entries)):
      return Value(list: entries.map(\.key))
    case ("values", .dictionary), ("allValues", .dictionary): return Value(list: holder.parts)
    case ("array", .type("NSMutableArray")): return Value(list: [])
    case (_, .list(let elements)): return try member(name, ofList: elements)
    default: return nil
    }
  }

  /// Foundation's boxes are the values that they hold.
  private static let unwrappers: Set = [
    "cgRectValue", "CGRectValue", "cgPointValue", "CGPointValue", "cgSizeValue", "CGSizeValue", "doubleValue",
    "floatValue",
    "intValue", "integerValue", "uintValue", "uint32Value", "unsignedIntValue", "unsignedIntegerValue", "boolValue",
    "unsignedLongValue", "longValue", "copy", "mutableCopy",
  ]

  /// Nil if the call is to none of them.
  func callStandardLibrary(_ call: Invocation) throws -> Value? {
    guard let receiver = call.receiver else { return try callFunction(call) }
    switch (call.name, receiver.kind) {
    case (_, .type(let type)):
      return call.name == "init" ? try callFunction(Invocation(type, on: nil, call.arguments)) : nil
    case (_, .unknown(let it)) where it.name == "Swift": return try callFunction(call)
    case ("rounded", .number): return receiver.number.map { Value($0.rounded()) } ?? receiver
    case ("toggle", .truth(let condition)): return replacingReceiver(with: Value(condition.negated))
    case ("getValue", _):
      writeBack.arguments[0] = receiver
      return Value.none
    case ("isEqual", _), ("isEqualToString", _), ("equalTo", .record): return Value(try equality(receiver, call[0]))
    case ("isKind", _), ("isKindOfClass", _), ("isMember", _), ("isMemberOfClass", _):
      return call[0].name.flatMap { try? isInstance(receiver, of: TypeName($0)) }.map(Value.init)
    case ("contains", .record("Range", _)): return Value(try fits(call[0], receiver))
    case ("objectForKey", _), ("valueForKey", .dictionary), ("object", .dictionary), ("value", .dictionary),
      ("objectAtIndex", _):
      return try element(of: receiver, at: call.arguments, labels: [nil])
    case ("setObject", .dictionary):
      return try setElement(of: receiver, at: [call[1]], to: call[0]).map(replacingReceiver)
    default:
      if call.arguments.isEmpty, Self.unwrappers.contains(call.name) { return receiver }
      return try callSequence(call, on: receiver)
    }
  }

  func replacingReceiver(with value: Value) -> Value {
    writeBack = (value, [:])
    return .none
  }

  private func callFunction(_ call: Invocation) throws -> Value? {
    let first = call[0]
    switch call.name {
    case "max", "MAX", "fmax", "fmaxf": return call.arguments.dropFirst().reduce(first, Value.greater)
    case "min", "MIN", "fmin", "fminf": return call.arguments.dropFirst().reduce(first, Value.lesser)
    case "abs", "ABS", "fabs", "fabsf": return .greater(first, first * -1)
    // Rounding moves a length by less than a point, which decides nothing.
    case "ceil", "ceilf": return first.number.map { Value($0.rounded(.up)) } ?? first
    case "floor", "floorf", "Int":
      return first.number.map { Value($0.rounded(.towardZero)) } ?? (first.text == nil ? first : nil)
    case "round", "roundf": return first.number.map { Value($0.rounded()) } ?? first
    case "Selector", "NSSelectorFromString", "Array", "Set", "NSValue":
      return call.arguments.isEmpty ? Value(list: []) : call.arguments.count == 1 ? first : nil
    case "String", "NSStringFromClass":
      if case .type(let name) = first.kind { return Value(.text(name)) }
      return first.text == nil || call.arguments.count > 1 ? unknown() : first
    case "type": return try standardMember("class", of: first)
    case "stride":
      let isClosed = Value(Condition(call["through"] != nil))
      return Value(
        record: "Range", ["lowerBound": first, "upperBound": call[1], "isClosed": isClosed, "stride": call[2]])
    case "zip":
      guard let a = first.elements, let b = call[1].elements else { return nil }
      return Value(
        .list(
          zip(a, b).map { .init(Value(record: "", ["": $0.value, "1": $1.value]), if: $0.isPresent.and($1.isPresent)) })
      )
    case "fatalError", "preconditionFailure", "abort":
      crash()
      return Value.none
    default:
      return Self.numberTypes.contains(call.name) && first.text == nil
        ? (call.arguments.isEmpty ? Value(0) : first) : nil
    }
  }

  // MARK: Subscripts

  func element(of holder: Value, at keys: [Value], labels: [String?]) throws -> Value {
    let key = keys.first ?? .none
    if let value = try callSource(Invocation("subscript", on: holder, keys, labels: labels), isStrict: true) {
      return value
    }
    switch holder.kind {
    case .nil: return holder
    case .dictionary(let entries):
      return try entries.reduce(keys.count > 1 ? keys[1] : .none) { rest, entry in
        try bounded(.choice(equality(entry.key, key), entry.value, rest))
      }
    case .list(let elements):
      guard let place = key.number.flatMap(Int.init(exactly:)), elements.indices.contains(place),
        elements[...place].allSatisfy({ path.decides($0.isPresent) == true })
      else { return unknown(from: [holder]) }
      return elements[place].value
    default:
      guard let name = key.name, holder.unknown != nil else {
        return unknown(type: holder.unknown?.type?.arguments.last, from: [holder])
      }
      return try member("[\(name)]", of: holder)
    }
  }

  /// The changed collection, or nil if `holder` is none.
  func setElement(of holder: Value, at keys: [Value], to value: Value) throws -> Value? {
    let key = keys.first ?? .none
    switch holder.kind {
    case .dictionary(let entries):
      return Value(.dictionary(entries.filter { !$0.key.isSame(as: key) } + [(key, value)]))
    case .list(var elements):
      guard let place = key.number.flatMap(Int.init(exactly:)), elements.indices.contains(place) else {
        return unknown(from: [holder, value])
      }
      elements[place] = Value.Element(value)
      return Value(.list(elements))
    default:
      _ = try framework.escape(Invocation("subscript", on: nil, value.functions))
      return nil
    }
  }
}
