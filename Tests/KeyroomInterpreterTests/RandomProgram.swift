import TestSupport

/// A small Swift program of whole numbers, as its text and as closures that work out its result directly.
struct RandomProgram {
  final class State {
    var numbers = [1, 2, 3, 0]
    var flags: [Bool] = []
  }

  enum Exit { case next, `break`, `continue`, `return` }

  typealias Piece<Result> = (text: String, run: (State) -> Result)

  /// Two locals, a property and a struct's field.
  private static let names = ["x", "y", "stored", "pair.first"]
  private var random: SeededGenerator
  private var counters = 0

  static func make(seed: Int) -> (source: Source, result: ([Bool]) -> String) {
    var maker = RandomProgram(random: SeededGenerator(seed: seed))
    let body = maker.block(depth: 3, inLoop: false)
    let text = """
      var x = 1, y = 2, pair = Pair()
      func work() {\n\(body.text)\n}
      work()
      return [\(names.joined(separator: ", "))]
      """
    let members = """
      var stored = 3
      func larger(_ p: Int, _ q: Int) -> Int { if p > q { return p }; return q }
      func add(_ step: Int, to total: inout Int) { total += step }
      """
    let pair = "struct Pair { var first = 0; mutating func add(_ step: Int) { first += step } }"
    func result(_ flags: [Bool]) -> String {
      let state = State()
      state.flags = flags
      _ = body.run(state)
      return "\(state.numbers)"
    }
    return (.swift(text, members: members, beside: pair), result)
  }

  private mutating func below(_ count: Int) -> Int { Int.random(in: 0..<count, using: &random) }

  private mutating func number(depth: Int = 1) -> Piece<Int> {
    let (kind, small) = (below(depth > 0 ? 6 : 2), below(4))
    if kind < 2 { return kind == 0 ? ("\(small)", { _ in small }) : (Self.names[small], { $0.numbers[small] }) }
    let (p, q) = (number(depth: depth - 1), number(depth: depth - 1))
    switch kind {
    case 2: return ("(\(p.text) + \(q.text))", { p.run($0) + q.run($0) })
    case 3: return ("(\(p.text) - 2 * \(q.text))", { p.run($0) - 2 * q.run($0) })
    case 4: return ("larger(\(p.text), \(q.text))", { max(p.run($0), q.run($0)) })
    default:
      let test = test(depth: 0)
      return ("(\(test.text) ? \(p.text) : \(q.text))", { test.run($0) ? p.run($0) : q.run($0) })
    }
  }

  private mutating func test(depth: Int = 1) -> Piece<Bool> {
    let (kind, flag) = (below(depth > 0 ? 6 : 4), below(3))
    if kind < 3 { return (["a", "b", "c"][flag], { $0.flags[flag] }) }
    if kind == 3 {
      let (p, q) = (number(depth: 0), number(depth: 0))
      return flag == 0
        ? ("\(p.text) == \(q.text)", { p.run($0) == q.run($0) }) : ("\(p.text) < \(q.text)", { p.run($0) < q.run($0) })
    }
    let (p, q) = (test(depth: 0), test(depth: 0))
    return kind == 4
      ? ("(\(p.text) && !(\(q.text)))", { p.run($0) && !q.run($0) })
      : ("(\(p.text) || \(q.text))", { p.run($0) || q.run($0) })
  }

  private mutating func block(depth: Int, inLoop: Bool) -> Piece<Exit> {
    let parts = (0...below(3)).map { _ in statement(depth: depth, inLoop: inLoop) }
    let run = { (state: State) in parts.reduce(Exit.next) { $0 == .next ? $1.run(state) : $0 } }
    return (parts.map(\.text).joined(separator: "\n"), run)
  }

  private mutating func change() -> Piece<Exit> {
    let (place, value, kind) = (below(4), number(), below(3))
    let name = Self.names[place]
    let addition = place == 3 ? "pair.add(\(value.text))" : "add(\(value.text), to: &\(name))"
    func run(_ state: State) -> Exit {
      state.numbers[place] = value.run(state) + (kind == 0 ? 0 : state.numbers[place])
      return .next
    }
    return (["\(name) = \(value.text)", "\(name) += \(value.text)", addition][kind], run)
  }

  private mutating func statement(depth: Int, inLoop: Bool) -> Piece<Exit> {
    switch below(depth > 0 ? 9 : 4) {
    case 0, 1, 2: return change()
    case 3:
      let (test, exit) = (test(), inLoop ? random.pick([Exit.break, .continue, .return]) : .return)
      return ("guard \(test.text) else { \(exit) }", { test.run($0) ? .next : exit })
    case 4, 5:
      let (test, yes, no) = (test(), block(depth: depth - 1, inLoop: inLoop), block(depth: 0, inLoop: inLoop))
      return ("if \(test.text) {\n\(yes.text)\n} else {\n\(no.text)\n}", { test.run($0) ? yes.run($0) : no.run($0) })
    case 6: return loop(block(depth: depth - 1, inLoop: true))
    case 7:
      let (last, body) = (change(), block(depth: depth - 1, inLoop: inLoop))
      return ("do {\ndefer { \(last.text) }\n\(body.text)\n}", { (body.run($0), last.run($0)).0 })
    default:
      let body = block(depth: depth - 1, inLoop: false)
      return ("do {\nlet closure = {\n\(body.text)\n}\nclosure()\n}", { (body.run($0), Exit.next).1 })
    }
  }

  private mutating func loop(_ body: Piece<Exit>) -> Piece<Exit> {
    counters += 1
    let (rounds, i) = (1 + below(3), "i\(counters)")
    let head = random.oneIn(2) ? "for _ in 0..<\(rounds) {" : "var \(i) = 0\nwhile \(i) < \(rounds) {\n\(i) += 1"
    func run(_ state: State) -> Exit {
      for _ in 0..<rounds {
        let exit = body.run(state)
        if exit == .break || exit == .return { return exit == .break ? .next : exit }
      }
      return .next
    }
    return ("\(head)\n\(body.text)\n}", run)
  }
}
