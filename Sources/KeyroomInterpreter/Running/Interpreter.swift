import Keyroom
import KeyroomSyntax

/// Runs an app's code on a heap. It has no files, network or clock: what lies outside the source is a ``Framework``.
///
/// Both arms of an undecided branch run, each under its ``Condition``, and what they write becomes a choice.
package final class Interpreter {
  /// The state of one call.
  struct Activation {
    var result: Value?
    /// What the statements of a result builder have come to.
    var built: [Value.Element]?
    var loops: [Loop] = []
    var deferred: [(body: [Statement], condition: Condition, context: Context)] = []
  }

  package let program: Program
  package unowned let framework: any Framework
  @exclusivity(unchecked) package var heap = Heap()
  /// What must hold for the present line to run.
  @exclusivity(unchecked) package internal(set) var path = Condition.always
  @exclusivity(unchecked) var context = Context()
  @exclusivity(unchecked) var activation = Activation()
  /// The methods that are running, outermost first, each with the path that led to it.
  var stack: [(body: Code, path: Condition)] = []
  /// How many loops of unknown length are running.
  package internal(set) var repetition = 0
  @exclusivity(unchecked) var digression = Digression()
  @exclusivity(unchecked) var errandDeadline = Int.min
  /// The bodies that have been parsed for this run, and the digressions that have been given up.
  var parsed: Set<ObjectIdentifier> = []
  var abandoned: Set<ObjectIdentifier> = []
  /// Objects that are made now are singletons.
  var makesSingletons = false
  /// A closure may use the variables below this index, so they are never freed.
  var capturedVariables = 0
  /// What the last call leaves in its receiver and its `inout` arguments.
  var writeBack: (receiver: Value?, arguments: [Int: Value]) = (nil, [:])

  private let limits: InputLimits
  @exclusivity(unchecked) private(set) var unitsLeft: Int
  @exclusivity(unchecked) private var depth = 0
  private var origins: [SourceLine] = []
  private var derivedIDs: [Derivation: Int] = [:]
  private var types: [String: RuntimeType] = [:]

  private struct Derivation: Hashable {
    let parent: Int
    let name: String
  }

  private static var unitsPerStep: Int { 25 }
  /// Of expressions and calls together. The threads that run screens have the stack for it.
  private static var maxDepth: Int { 1000 }
  /// A larger value is unknown.
  private static var maxValueSize: Int32 { 2000 }

  /// It spends from `limits`, and stops after `allowance` units even if they have more.
  package init(_ program: Program, framework: any Framework, limits: InputLimits, allowance: Int) {
    self.program = program
    self.framework = framework
    self.limits = limits
    unitsLeft = allowance
  }

  package var index: SourceIndex { program.index }
  package var place: SourceLine { SourceLine(file: context.file, line: context.line) }
  package var this: Value? { context.this.map { heap.variables[$0].value } }

  // MARK: The budget

  /// The run has taken its share of the work, at this line.
  package struct Exhausted: Error {
    package let place: SourceLine
  }

  package func spend(_ units: Int) throws {
    unitsLeft -= units
    guard unitsLeft >= 0 else { throw Exhausted(place: place) }
    try limits.spend(units)
    if unitsLeft < digression.deadline || unitsLeft < errandDeadline { throw Abandoned() }
  }

  /// Runs `work` one level down, as one step.
  @inline(__always)
  package func step<Result>(_ work: () throws -> Result) throws -> Result {
    try spend(Self.unitsPerStep + path.size * 2)
    guard depth < Self.maxDepth else { throw Exhausted(place: place) }
    depth += 1
    defer { depth -= 1 }
    return try work()
  }

  /// Pays for a value that has been made, and gives up one that has grown too large.
  func bounded(_ value: Value) throws -> Value {
    switch value.kind {
    case .number(let amount) where !amount.terms.isEmpty: try spend(amount.size * 2)
    case .truth(let condition): try spend(condition.size * condition.size)
    case .text(let text): return text.utf8.count > Self.maxValueSize ? unknown() : value
    default: if value.size > 1 { try spend(Int(value.size)) }
    }
    return value.size > Self.maxValueSize ? unknown(from: [value]) : value
  }

  // MARK: Conditions

  /// Runs `work` where `test` holds as well. Nil if that is nowhere.
  @discardableResult
  package func assuming<Result>(_ test: Condition, _ work: () throws -> Result) throws -> Result? {
    let outer = path
    defer { path = outer }
    path = try both(outer, test)
    return path == .never ? nil : try work()
  }

  func both(_ a: Condition, _ b: Condition) throws -> Condition {
    if b.size > 0 { try spend((a.size + 1) * b.size * 4) }
    return a.and(b)
  }

  /// Runs `work` on each value that a choice may be.
  package func distribute(_ value: Value, _ work: (Value) throws -> Value) throws -> Value {
    guard case .choice(let test, let yes, let no) = value.kind else { return try work(value) }
    let first = try assuming(test) { try distribute(yes, work) }
    let second = try assuming(test.negated) { try distribute(no, work) }
    guard let first, let second else { return first ?? second ?? .none }
    return try bounded(.choice(test, first, second))
  }

  // MARK: Unknowns

  private func newID() -> Int {
    origins.append(place)
    return origins.count + 1
  }

  /// The id of something that is asked of an unknown: the same each time.
  func id(of name: String, in parent: Int) -> Int {
    let key = Derivation(parent: parent, name: name)
    if let known = derivedIDs[key] { return known }
    let id = newID()
    derivedIDs[key] = id
    return id
  }

  /// A new unknown, which may lead to any object in its `sources`.
  package func unknown(named name: String? = nil, type: TypeName? = nil, from sources: [Value] = []) -> Value {
    var unknown = Unknown(id: newID(), name: name, type: type)
    unknown.holds = Set(sources.flatMap(\.objects)).sorted()
    unknown.root = sources.first?.unknown?.root
    return Value(.unknown(unknown), from: sources)
  }

  package func unknownCondition() -> Condition { Condition(unknown: newID()) }

  /// The line at which the code meets something that a condition turns on, and does not show it.
  package func origin(of condition: Condition) -> SourceLine? {
    condition.someUnknown.flatMap { $0 > 1 ? origins[$0 - 2] : nil }
  }

  // MARK: Types

  package func runtimeType(_ name: String, base: String? = nil) throws -> RuntimeType {
    let key = base.map { "\(name) \($0)" } ?? name
    if let known = types[key] { return known }
    let type = program.type(named: name, base: base)
    try spend((type.ancestors.count + type.lineage.count) * Self.unitsPerStep)
    types[key] = type
    return type
  }
}
