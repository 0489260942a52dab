import KeyroomSyntax

/// What an expression comes to.
package struct Value {
  package indirect enum Kind {
    case `nil`
    case number(Amount)
    case truth(Condition)
    case text(String)
    /// An enum's case, a framework's constant, or a selector.
    case symbol(String, type: String? = nil, payload: [Value] = [])
    case object(ObjectID)
    case type(String)
    /// A struct, or a tuple, whose type is empty.
    case record(String, [(name: String, value: Value)])
    /// An array or a set.
    case list([Element])
    case dictionary([(key: Value, value: Value)])
    case function(Function)
    /// The first value where the condition holds, and the second elsewhere.
    case choice(Condition, Value, Value)
    case unknown(Unknown)
  }

  /// A member of a list, which code may have added only in some cases.
  package struct Element {
    package let value: Value
    package let isPresent: Condition

    package init(_ value: Value, if isPresent: Condition = .always) {
      self.value = value
      self.isPresent = isPresent
    }
  }

  /// Labels that pass from a value to all that is made from it. A framework chooses what they stand for.
  package struct Marks: OptionSet, Sendable {
    package let rawValue: UInt16

    package init(rawValue: UInt16) { self.rawValue = rawValue }
  }

  package let kind: Kind
  package private(set) var marks: Marks = []
  /// The number of values in it, which is what it costs to walk it.
  private(set) var size: Int32 = 1

  package init(_ kind: Kind, from sources: [Value] = []) {
    self.kind = kind
    for source in sources { marks.formUnion(source.marks) }
    for part in parts {
      marks.formUnion(part.marks)
      size = Int32(clamping: Int(size) + Int(part.size))
    }
  }

  package init(_ amount: Amount, from sources: [Value] = []) { self.init(.number(amount), from: sources) }
  package init(_ number: Double) { self.init(.number(Amount(number))) }
  package init(_ condition: Condition) { self.init(.truth(condition)) }
  package init(_ object: ObjectID) { self.init(.object(object)) }
  package init(symbol: String) { self.init(.symbol(symbol)) }
  package init(list: [Value]) { self.init(.list(list.map { Element($0) })) }
  package init(record type: String, _ fields: KeyValuePairs<String, Value>) {
    self.init(.record(type, fields.map { ($0.key, $0.value) }))
  }

  package static var none: Value { Value(.nil) }

  package func marked(_ more: Marks) -> Value {
    var value = self
    value.marks.formUnion(more)
    return value
  }

  /// The values that it directly holds.
  var parts: [Value] {
    switch kind {
    case .symbol(_, _, let payload): payload
    case .record(_, let fields): fields.map(\.value)
    case .list(let elements): elements.map(\.value)
    case .dictionary(let entries): entries.map(\.value)
    case .choice(_, let yes, let no): [yes, no]
    default: []
    }
  }

  /// The objects that it is or holds, without what those hold in turn.
  package var objects: [ObjectID] {
    switch kind {
    case .object(let object): [object]
    case .unknown(let unknown): unknown.holds
    default: parts.flatMap(\.objects)
    }
  }

  package var functions: [Value] { isFunction ? [self] : parts.flatMap(\.functions) }

  package var object: ObjectID? { if case .object(let object) = kind { object } else { nil } }
  package var unknown: Unknown? { if case .unknown(let unknown) = kind { unknown } else { nil } }
  package var elements: [Element]? { if case .list(let elements) = kind { elements } else { nil } }
  package var text: String? { if case .text(let text) = kind { text } else { nil } }
  package var number: Double? { if case .number(let amount) = kind { amount.fixedValue } else { nil } }
  package var recordType: String? { if case .record(let type, _) = kind { type } else { nil } }
  package var isNil: Bool { if case .nil = kind { true } else { false } }
  package var isFunction: Bool { if case .function = kind { true } else { false } }

  /// What a symbol, a text, a type or something from outside the project is called.
  package var name: String? {
    switch kind {
    case .symbol(let name, _, _), .text(let name), .type(let name): name
    case .unknown(let unknown): unknown.name
    default: nil
    }
  }

  package subscript(field name: String) -> Value? {
    guard case .record(_, let fields) = kind else { return nil }
    let place = fields.firstIndex { $0.name == name } ?? Int(name)
    return place.flatMap { fields.indices.contains($0) ? fields[$0].value : nil }
  }

  package func setting(_ name: String, to value: Value) -> Value {
    guard case .record(let type, var fields) = kind else { return self }
    if let place = fields.firstIndex(where: { $0.name == name }) ?? Int(name), fields.indices.contains(place) {
      fields[place].value = value
    } else {
      fields.append((name, value))
    }
    return Value(.record(type, fields))
  }

  /// The value as a number. Objective-C's nil is zero.
  package var amount: Amount {
    switch kind {
    case .number(let amount): amount
    case .nil, .symbol("zero", _, _): Amount(0)
    case .truth(let condition): .choice(condition, Amount(1), Amount(0))
    case .choice(let test, let yes, let no): .choice(test, yes.amount, no.amount)
    case .unknown(let unknown): Amount(unknown: unknown.id)
    default: Amount(unknown: -1)
    }
  }

  package static func + (a: Value, b: Value) -> Value { Value(a.amount + b.amount, from: [a, b]) }
  package static func - (a: Value, b: Value) -> Value { Value(a.amount - b.amount, from: [a, b]) }
  package static func * (a: Value, factor: Double) -> Value { Value(a.amount * factor, from: [a]) }
  package static func greater(_ a: Value, _ b: Value) -> Value { Value(.greater(a.amount, b.amount), from: [a, b]) }
  package static func lesser(_ a: Value, _ b: Value) -> Value { greater(a * -1, b * -1) * -1 }
}

/// A value that the code does not show. Asked the same question twice, it gives the same answer.
package struct Unknown {
  package let id: Int
  /// The name that it was reached by: `current` for `Account.current`.
  package var name: String?
  /// The name from outside the project that it comes from: `Account`.
  package var root: String?
  package var type: TypeName?
  /// The objects that it may be, or may lead to.
  package var holds: [ObjectID] = []
}

/// A closure, a method with its receiver, or an operator or key path that is passed as one.
package enum Function {
  case closure(Closure, Context)
  case local(Method, Context)
  case method(String, of: Value?, Context)
  case keyPath([String])
  case `operator`(String)
}
