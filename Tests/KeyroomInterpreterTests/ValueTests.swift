import TestSupport
import Testing

@testable import KeyroomInterpreter

struct ValueTests {
  /// A condition on four unknowns, with its truth table: one bit for each way that they can turn out.
  private typealias Tabled = (condition: Condition, table: UInt16)

  private static let atoms: [Tabled] = [0xAAAA, 0xCCCC, 0xF0F0, 0xFF00].enumerated().map {
    (Condition(unknown: $0 + 2), $1)
  }

  private func condition(_ random: inout SeededGenerator, depth: Int = 3) -> Tabled {
    guard depth > 0 else { return random.pick(Self.atoms + Self.atoms + [(.always, .max), (.never, 0)]) }
    let (p, q) = (condition(&random, depth: depth - 1), condition(&random, depth: depth - 1))
    let test = random.pick(Self.atoms)
    return random.pick([
      (p.condition.and(q.condition), p.table & q.table), (p.condition.or(q.condition), p.table | q.table),
      (p.condition.negated, ~p.table),
      (test.condition.choosing(p.condition, else: q.condition), test.table & p.table | ~test.table & q.table),
    ])
  }

  private func row(of world: World) throws -> Int {
    try Self.atoms.enumerated().reduce(0) { try world.holds($1.element.condition) ? $0 | 1 << $1.offset : $0 }
  }

  @Test func conditionsAgreeWithTruthTables() throws {
    var random = SeededGenerator(seed: 1)
    let all = (0..<150).map { _ in condition(&random) }
    for p in all {
      var table: UInt16 = 0
      try World.each(assuming: .always, limit: 16) { if try $0.holds(p.condition) { table |= 1 << (try row(of: $0)) } }
      #expect(table == p.table)
      let wrong = all.filter { q in
        let decision: Bool? = p.table & ~q.table == 0 ? true : p.table & q.table == 0 ? false : nil
        return p.condition.decides(q.condition) != decision || (p.condition == q.condition) != (p.table == q.table)
      }
      #expect(wrong.isEmpty)
    }
  }

  @Test func eachOutcomeIsVisitedOnce() throws {
    var random = SeededGenerator(seed: 2)
    for _ in 0..<100 {
      let (assumed, asked) = (condition(&random), condition(&random))
      guard assumed.table != 0 else { continue }
      var rows: [Int] = []
      let isWhole = try World.each(assuming: assumed.condition, limit: assumed.table.nonzeroBitCount) { world in
        _ = try world.holds(asked.condition)
        rows.append(try row(of: world))
      }
      #expect(isWhole && rows.sorted() == (0..<16).filter { assumed.table >> $0 & 1 == 1 })
    }
    #expect(try !World.each(assuming: .always, limit: 15) { _ = try row(of: $0) })
  }

  @Test func aWorldWithMoreQuestionsThanTheLimitIsTheLast() throws {
    var visits = 0
    let isWhole = try World.each(assuming: .always, limit: 4) { world in
      visits += 1
      _ = try row(of: world)
    }
    #expect(!isWhole && visits == 1)
  }

  private static let figures = [3.0, -8, 0.5]

  private func amount(_ random: inout SeededGenerator, depth: Int) -> (amount: Amount, number: Double) {
    guard depth > 0 else {
      let (kind, number) = (random.pick([0, 1, 2]), random.length(-4...4))
      return random.oneIn(3) ? (Amount(number), number) : (Amount(Quantity(kind: kind)), Self.figures[kind])
    }
    let ((p, x), (q, y)) = (amount(&random, depth: depth - 1), amount(&random, depth: depth - 1))
    let options: [(Amount, Double)] = [
      (p + q, x + y), (p - q, x - y), (p * q, x * y), (p * 0.25, x / 4), (.greater(p, q), max(x, y)),
      (.choice(Condition(p, exceeds: q), q, p), min(x, y)),
      (.choice(Condition(p, equals: q), p + q, p), x == y ? x + y : x),
    ]
    return random.pick(options + (abs(y) == 8 || abs(y) == 0.5 ? [(p / q, x / y)] : []))
  }

  @Test func amountsAgreeWithPlainNumbers() throws {
    var random = SeededGenerator(seed: 3)
    for _ in 0..<300 {
      let (amount, number) = amount(&random, depth: 3)
      var found: [Double?] = []
      try World.each(assuming: .always, limit: 2) { found.append(try $0.value(of: amount) { Self.figures[$0.kind] }) }
      #expect(found.count == 1 && abs((found[0] ?? .infinity) - number) < 1e-6)
      #expect((amount - amount).fixedValue == 0)
    }
  }

  @Test func aConditionThatGrowsTooLargeStaysOpen() {
    let all = (2..<500).reduce(Condition.always) { $0.and(Condition(unknown: $1)) }
    #expect(all.size <= 40 && Condition.always.decides(all) == nil)
  }
}
