/// What must hold for a line to run, as an ordered decision tree. Two that mean the same are equal.
package struct Condition: Equatable, Sendable {
  enum Test {
    /// Something that the code does not show.
    case unknown(Int)
    case positive(Amount)
  }

  final class Node: Sendable {
    let test: Test
    /// Tests with higher ranks are nearer the root.
    let rank: UInt64
    let yes: Condition
    let no: Condition
    let key: UInt64
    let size: Int

    init(_ test: Test, rank: UInt64, yes: Condition, no: Condition) {
      (self.test, self.rank, self.yes, self.no) = (test, rank, yes, no)
      key = digest(rank, yes.key, no.key)
      size = 1 + yes.size + no.size
    }
  }

  let node: Node?
  private let holds: Bool

  package static let always = Condition(true)
  package static let never = Condition(false)

  /// A larger condition becomes one unknown test. That can add worlds, and never loses one.
  private static var maxSize: Int { 64 }

  package init(_ holds: Bool) {
    node = nil
    self.holds = holds
  }

  init(unknown id: Int) { self.init(Node(.unknown(id), rank: id.bits, yes: .always, no: .never)) }

  package init(_ larger: Amount, exceeds smaller: Amount) {
    let difference = larger - smaller
    if let number = difference.fixedValue {
      self.init(number > Self.roundingError)
    } else if difference.terms.count == 1, let (test, yes, no) = difference.split {
      self = test.choosing(Condition(yes, exceeds: Amount(0)), else: Condition(no, exceeds: Amount(0)))
    } else {
      self.init(Node(.positive(difference), rank: digest(difference.key, 0), yes: .always, no: .never))
    }
  }

  package init(_ a: Amount, equals b: Amount) { self = Condition(a, exceeds: b).or(Condition(b, exceeds: a)).negated }

  private init(_ node: Node) {
    self.node = node
    holds = false
  }

  /// The test of `node`, with other outcomes.
  init(testing node: Node, yes: Condition, no: Condition) {
    self = yes == no ? yes : Condition(Node(node.test, rank: node.rank, yes: yes, no: no))
  }

  static var roundingError: Double { 1e-6 }

  var key: UInt64 { node?.key ?? (holds ? 1 : 0) }
  var size: Int { node?.size ?? 0 }

  package static func == (a: Condition, b: Condition) -> Bool { a.key == b.key }

  package var negated: Condition {
    node.map { Condition(testing: $0, yes: $0.yes.negated, no: $0.no.negated) } ?? Condition(!holds)
  }

  package func and(_ other: Condition) -> Condition {
    let both = exactlyAnd(other)
    return both.size > Self.maxSize ? Condition(unknown: Amount.anonymous(both.key)) : both
  }

  package func or(_ other: Condition) -> Condition { negated.and(other.negated).negated }

  package func choosing(_ yes: Condition, else no: Condition) -> Condition { and(yes).or(negated.and(no)) }

  /// Whether `other` holds wherever this does, or nowhere that this does. Nil if it can go either way.
  package func decides(_ other: Condition) -> Bool? {
    let both = exactlyAnd(other)
    return both == self ? true : both == .never ? false : nil
  }

  private func exactlyAnd(_ other: Condition) -> Condition {
    guard let a = node else { return holds ? other : self }
    guard let b = other.node else { return other.holds ? self : other }
    if a.key == b.key { return self }
    if a.rank < b.rank { return other.exactlyAnd(self) }
    let (yes, no) = a.rank == b.rank ? (b.yes, b.no) : (other, other)
    return Condition(testing: a, yes: a.yes.exactlyAnd(yes), no: a.no.exactlyAnd(no))
  }

  /// The id of one of the unknowns that it turns on.
  var someUnknown: Int? {
    guard let node else { return nil }
    switch node.test {
    case .unknown(let id): return id
    case .positive(let amount): return amount.someUnknown ?? node.yes.someUnknown ?? node.no.someUnknown
    }
  }
}
