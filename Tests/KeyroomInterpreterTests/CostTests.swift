import KeyroomInterpreter
import Testing

struct CostTests {
  private static func lines(_ count: Int, _ line: (Int) -> String) -> String {
    (0..<count).map(line).joined(separator: "\n")
  }

  private static func forever(_ start: String, _ round: String) -> Source {
    .swift("\(start)\nwhile true {\n\(round)\n}")
  }

  private static let endless: [String: Source] = [
    "an empty loop": .swift("while true {}"),
    "C's empty loop": .objectiveC("for (;;);"),
    "a long range": .swift("for i in 0..<1_000_000_000_000 {}"),
    "a long range as a list": .swift("return (0..<1_000_000_000_000).reversed()"),
    "tiny steps": .swift("for i in stride(from: 0, to: 1, by: 1e-300) {}"),
    "steps that are lost in rounding": .swift("for i in stride(from: 1e17, through: 1e300, by: 1) {}"),
    "forking calls": .swift("f0()", members: lines(40) { "func f\($0)() { f\($0 + 1)(); f\($0 + 1)() }" }),
    "forking macros": .objectiveC("return M0;", beside: lines(40) { "#define M\($0) (M\($0 + 1) + M\($0 + 1))" }),
    "a forking getter": .swift("return x", members: "var x: Int { x + x }"),
    "a closure that calls itself": .swift("var f = {}; f = { f() }; f()"),
    "a constant that holds its own name": .swift(
      "return S(x: .it) == .it", beside: "struct S { var x: Any; static let it = S(x: S(x: .it)) }"),
    "a list that doubles": forever("var l: [Any] = []", "l = [l, l]"),
    "keys that nest": forever("var d: [AnyHashable: Any] = [:]", "d = [d: 1, [d]: 2]"),
    "a text that doubles": forever(#"var s = "a""#, #"s = s + s; if s.count > 900 { s = "a" }"#),
    "an amount that doubles": forever("var x = outside()", "x = outside() ? x + outside() : x - 1"),
    "choices of objects": forever("var o = Main()", "o = outside() ? o : outside() ? Main() : o; _ = o == o"),
    "appending": forever("var l = [0]", "l.append(1)"),
    "appending in doubt": forever("var l = [0]", "if outside() { l.append(1) }; _ = (l.count, l.isEmpty, l.last)"),
    "an unknown that holds more and more": forever("var u = outside", "u = [u, Main()].sorted(); _ = [u, u, u]"),
    "a large dictionary": forever("let d = [\(lines(1500) { "\($0): 1," })]", "_ = d[7]"),
    "a large enum": .swift(
      "while true { _ = E(rawValue: 2999) }", beside: "enum E: Int {\(lines(3000) { "case c\($0)" })}"),
    "a large struct": .swift("while true { _ = S() }", beside: "struct S {\(lines(3000) { "var p\($0): Int?" })}"),
    "a large switch": forever("", "switch 0 {\n\(lines(5000) { "case \($0): break" })\n}"),
    "many overloads": .swift("while true { f(p0: 1) }", members: lines(3000) { "func f(p\($0): Int) {}" }),
    "a long name": forever("", "_ = \(String(repeating: "n", count: 100_000))"),
  ]

  @Test(arguments: endless.keys.sorted())
  func endlessWorkRunsOutOfUnits(name: String) throws {
    let source = try #require(Self.endless[name])
    #expect(throws: Interpreter.Exhausted.self) { try Machine.with(source, allowance: 500_000) { _ = try $0.run() } }
  }

  @Test(arguments: [
    Source.swift("return x", members: "var x: Int { x }"),
    .swift("x = 1", members: "var x = 0 { willSet { x = 2 } }"),
    .swift("x = 1", members: "var x = 0 { didSet { again() } }\nfunc again() { x += 1 }"),
    .swift("return x", members: "lazy var x = y\nlazy var y = x"),
    .swift("return Main()", members: "init() { _ = Self() }"),
    .swift("return Main()", members: "let next = Main()"),
    .swift("return S()", beside: "struct S { var next = S() }"),
    .swift("return x", beside: "let x = y\nlet y = x"),
    .swift("return (A().f(), B().x)", beside: "class A: A { func f() { super.f() } }\nclass B: C {}\nclass C: B {}"),
    .objectiveC("return A + F(1);", beside: "#define A (B + 1)\n#define B A\n#define F(x) F(x)"),
  ])
  func whatLeadsBackToItselfEnds(source: Source) throws {
    _ = try source.outcomes
  }

  @Test func aWorldWorksOutTestsOfTestsQuickly() throws {
    let round = "x = x + outside() > 0 ? 1 : 2; x = x + y > 0 ? x : 3"
    let source = Source.swift("var x = 0\nlet y = outside()\nfor _ in 0..<200 { \(round) }\nreturn x")
    #expect(try !source.outcomes.isEmpty)
  }

  private static let growing: [String: @Sendable (Int) -> String] = [
    "locals": { count in "let first = 1\n" + lines(count) { "let v\($0) = first + outside" } },
    "locals that are read late": { count in lines(count) { "let v\($0) = 1" } + "\n" + lines(count) { "_ = v\($0)" } },
    "guards": { count in lines(count) { "guard outside() else { return \($0) }" } },
    "branches": { count in "var x = 0\n" + lines(count) { "if outside() { x += \($0) }" } },
    "cases": { count in "switch outside {\n" + lines(count / 2) { "case \($0): return \($0)" } + "\n}" },
    "closures": { count in "var x = 0\n" + lines(count) { "let f\($0) = { x += 1 }; f\($0)()" } },
    "objects": { count in lines(count) { _ in "_ = Main()" } },
  ]

  @Test(arguments: growing.keys.sorted())
  func tenTimesTheStatementsCostTenTimesTheUnits(name: String) throws {
    let body = try #require(Self.growing[name])
    let units = try [1000, 10_000].map { count in
      try Machine.with(.swift(body(count)), allowance: 50_000_000) { machine in
        _ = try machine.run()
        return machine.spent
      }
    }
    #expect((units[0] * 8...units[0] * 12).contains(units[1]))
  }
}
