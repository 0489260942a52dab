import KeyroomSyntax
import Testing

struct SwiftBodyTests {
  private func read(_ source: String) throws -> [Statement] {
    let file = try SourceFile(text: "func f() {\n\(source)\n}", path: "A.swift")
    return try #require(file.functions.first?.body).statements
  }

  @Test(arguments: [
    ("a.b?.c!.d -= e + f * -2", "<a.b.c.d -= (e + (f * (- 2)))>"),
    ("let r = (n.info?[K.end] as? NSValue)?.rect ?? .zero", "let r = ((n.info[K.end] as? NSValue).rect ?? .zero)"),
    ("a ?? b ?? c + 1 as! [K: [V]?]", "(a ?? (b ?? ((c + 1) as Dictionary<K, Array<V>?>)))"),
    ("a is M.Box<Set<Int>>? && b", "((case _ as Box<Set<Int>>? = a) && b)"),
    (
      "run(x: 1) { [weak self, f = g] a, b in a } done: { _ in }",
      "run(x: 1, ^{[self = self][f = g]a, b|a}, done: ^{_|})"
    ),
    ("run { (n: Note) -> Void in f(n) }", "run(^{n|f(n)})"),
    ("add(#selector(A.show(note:)), move(_:to:))", "add(#show, move)"),
    ("a\n  .b()\n(c)\n-d", "a.b(); c; (- d)"),
    ("x = Set<Box<Int>>()\ny = A<b", "<x = Set()>; <y = (A < b)>"),
    ("y = up ? 1e-2 : 0x10 + 0b11 + 1_0.0", "<y = (up ? 0.01 : ((16 + 3) + 10.0))>"),
    ("try await f(try? g() + 1)", "f((try? (g() + 1)))"),
    ("x = a / b / c; xs.reduce(1, /)", "<x = ((a / b) / c)>; xs.reduce(1, /)"),
    ("f(a[1...], b[..<2], t.0.1, d[k, default: 0])", "f(a[(1 ...)], b[(..< 2)], t.0.1, d[k, default: 0])"),
    ("f([:], [], [1: (x: 2, 3)], ())", "f([:], [], [1: (x: 2, 3)], ())"),
    (#"f(\.a?.b, \A.B.c, \.d[0])"#, #"f(\a.b, \c, {|$0.d[0]})"#),
    (#""a\(b + 1)\\(c)\("d\(e)")""#, #"text('a', (b + 1), '\\(c)', text('d', e))"#),
    (##"#"\(a)\#(b)"#"##, #"text('\(a)', b)"#),
    ("let a = if b { 1 } else { 2 }", "let a = value {if b {1} {2}}"),
    ("`switch`.isOn = true", "<switch.isOn = true>"),
    (#"f(\.0.id, #_here, a ≈ b, /[^)]/)"#, #"f(\0.id, #_here, (a ≈ b), '[^)]')"#),
    ("f { (c: Pair<A, B>) in await .done }", "f(^{c|.done})"),
    ("f(a b)", "f(UNREADABLE(a, b))"),
  ])
  func readsExpressions(source: String, expected: String) throws {
    #expect(try read(source).text == expected)
  }

  @Test(arguments: [
    ("guard let a = b, a > 0 else { return }\nf()", "guard ((case let a? = b) && (a > 0)) {} {return}; f()"),
    (
      "if let a { b() } else if case .c(let d, 1) = e {}",
      "if (case let a? = a) {b()} {if (case .c(let d, ~1) = e) {} {}}"
    ),
    ("if #available(iOS 15.4.1, *) {}", "if #available(iOS: 15.4) {} {}"),
    ("if a.contains { $0 } { b() }", "if a.contains(^{|$0}) {b()} {}"),
    ("let (a, (_, b)) = c; var d, e: Int", "(let a, (_, let b)) = c; let d: Int; let e: Int"),
    ("var a: Int { 1 }", "let a: Int = {|1}()"),
    ("out: for (i, a) in b where i > 0 { continue out }", "out: for (let i, let a) in b where (i > 0) {continue out}"),
    ("for case let a as B in c { break }", "for let a as B in c {break}"),
    ("while a { b() }\nrepeat { c() } while d", "while a {b()}; repeat d {c()}"),
    ("for var i = 0; i < 2; i++ { f() }", "do {let i = 0; while (i < 2) step <i += 1> {f()}}"),
    (
      "switch f { case A.b, .c where d: fallthrough\ndefault: break }",
      "switch f case ~A.b, .c() where d:{fallthrough} case :{break}"
    ),
    (
      "switch f { case let (a?, .some(b)), (1...2, is C): g() }",
      "switch f case (let a?, let b?), (~(1 ... 2), _ as C):{g()}"
    ),
    (
      "do { throw a } catch E.b(let c) { d() } catch { defer { e() } }",
      "do {throw a} catch .b(let c):{d()} catch :{defer {e()}}"
    ),
    ("func lift(_ a: inout A, by h: B... ) -> C? { h }", "func lift(_ a: inout A, by h: B...) -> C? {h}"),
    ("final class A { var b = 1 }\ntypealias C = A\nweak var d = e", "let d = e"),
  ])
  func readsStatements(source: String, expected: String) throws {
    #expect(try read(source).text == expected)
  }

  @Test func walksInSourceOrder() throws {
    let source = "repeat { a } while b\nswitch c { case d where e: { [f] in g }() }\nfunc local() { \"\\(h)\" }"
    #expect(try read(source).expressions.compactMap(\.lastName) == ["a", "b", "c", "d", "e", "f", "g", "h"])
  }

  @Test func anInterpolationKeepsItsLine() throws {
    let names = try read("let a = \"\"\"\n  text\n  \\(b)\n  \"\"\"\nc").expressions.filter { $0.lastName != nil }
    #expect(names.map(\.line) == [4, 6])
  }
}
