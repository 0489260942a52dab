import Testing

/// Each row is a method's body and what it returns, world by world. The flags `a`, `b` and `c` are unknown.
struct SwiftFlowTests {
  @Test(arguments: [
    ("let x = 1; do { let x = 2; _ = x }; return x", "1"),
    ("var x = 1; if a { var x = 5; x += 1 } else { x = 3 }; return x", "1 | 3"),
    ("let x: Int; if a { x = 1 } else { x = 2 }; return x", "1 | 2"),
    ("var x = 1; let f = { x += 1 }; f(); f(); return x", "3"),
    ("var x = 1; let f = { [x] in x }; x = 2; return f()", "1"),
    ("func make() -> () -> Int { var n = 0; return { n += 1; return n } }; let f = make(); f(); return f()", "2"),
    ("let f = a ? { 1 } : { 2 }; return f()", "1 | 2"),
    ("let f = { $0 + $1 * $2 }; return f(1, 2, 3)", "7"),
    ("func f(_ n: Int) -> Int { n < 2 ? 1 : n * f(n - 1) }; return f(5)", "120"),
    ("var (x, y) = (1, 2); (x, y) = (y, x); return (x, y)", "(2, 1)"),
    ("var t = (p: 1, q: 2); t.q = 5; t.0 += 1; return t", "(2, 5)"),
    ("let x: Int? = a ? 1 : nil; guard let y = x else { return 0 }; return y + 1", "2 | 0"),
    ("let x: Int? = a ? 1 : nil; return x ?? 7", "1 | 7"),
  ])
  func localsAndClosures(body: String, expected: String) throws {
    #expect(try Source.swift(body).outcomes == expected)
  }

  @Test(arguments: [
    ("var s = 0; for i in 1...4 where i % 2 == 0 { s += i }; return s", "6"),
    ("var s = 0; for (i, x) in [5, 6].enumerated() { s += i * x }; return s", "6"),
    ("var s = 0; for case let x? in [1, nil, 3] { s += x }; return s", "4"),
    ("var s: [Int] = []; for i in stride(from: 0, through: 5, by: 3) { s.append(i) }; return s", "[0, 3]"),
    ("return stride(from: 6, to: 0, by: -2).map { $0 }", "[6, 4, 2]"),
    ("var i = 0; while i < 5 { i += 2 }; return i", "6"),
    ("var i = 9; repeat { i += 1 } while i < 5; return i", "10"),
    ("var i = 0; while i < 5 { i += 1; if a, i == 2 { break } }; return i", "2 | 5"),
    ("var s = 0; for i in 0..<4 { if i == 1 { continue }; if a, i == 3 { break }; s += i }; return s", "2 | 5"),
    ("var s = 0; o: for i in 0..<3 { for j in 0..<3 { if j > i { continue o }; s += 1 } }; return s", "6"),
    ("var s = 0; o: while true { for j in 0..<3 { if j == 2 { break o }; s += 1 } }; return s", "2"),
    ("var s = 0; o: if s == 0 { s = 1; if a { break o }; s = 2 }; return s", "1 | 2"),
    ("var s = 0; for _ in outside { s += 1 }; return s", "? | 0"),
    ("var s = 0; while outside() { s += 1 }; return s", "? | 0"),
    ("for i in 0..<1_000_000_000_000 { if i == 2 { return i } }; return 0", "2"),
  ])
  func loops(body: String, expected: String) throws {
    #expect(try Source.swift(body).outcomes == expected)
  }

  @Test(arguments: [
    ("switch 5 { case 0..<5: return 1; case 5...6: return 2; default: return 3 }", "2"),
    ("switch 5 { case ..<0: return 1; case 6...: return 2; case ...5: return 3; default: return 4 }", "3"),
    ("switch (1, a) { case (0, _): return 0; case (let x, true): return x; default: return 9 }", "1 | 9"),
    ("switch 4 { case let x where x > 5: return 1; case 3, 4: return 2; default: return 3 }", "2"),
    ("var s = 0; switch 1 { case 1: s += 1; fallthrough; case 2: s += 2; default: s += 4 }; return s", "3"),
    ("let x = if a { 1 } else { 2 }; return x", "1 | 2"),
    ("var s = 1; do { defer { s *= 2 }; defer { s += 3 }; s += 1 }; return s", "10"),
    ("var s = 1; func f() -> Int { defer { s = 5 }; return s }; return [f(), s]", "[1, 5]"),
    ("var s = 0; for i in 1...3 { defer { s += i }; if a { break } }; return s", "1 | 6"),
    ("do { try outside(); return 1 } catch { return 2 }", "2 | 1"),
    ("var s = 0; do { throw Failure() } catch { s = 2 }; return s + 1", "3"),
    ("let error = 1; do { throw Failure() } catch { return error }", "?"),
    ("for _ in 0..<2 { do { throw Failure() } catch { break }; return 1 }; return 2", "2"),
  ])
  func switchesAndExits(body: String, expected: String) throws {
    #expect(try Source.swift(body).outcomes == expected)
  }
}
