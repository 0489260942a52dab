import Testing

/// Each row is a method's body and what it returns, world by world.
struct SwiftTypeTests {
  private static let types = """
    struct Point {
      var x = 0, y = 0
      var sum: Int { get { x + y } set { x = newValue - y } }
      var least: Int? { [x, y].min() }
      mutating func move(by step: Int = 1) { x += step }
    }
    extension Point { init(both: Int) { self.init(x: both, y: both) } }
    struct Watched { var changes = 0; var value = 0 { didSet { changes += 1 } } }
    enum Gap: Int { case small = 4, large; mutating func flip() { self = self == .small ? .large : .small } }
    enum Shape {
      case dot, box(Int, Int)
      var area: Int { switch self { case .dot: 0; case let .box(w, h): w * h } }
    }
    func bump(by step: Int = 1, _ value: inout Int) { value += step }
    func total(_ all: Int...) -> Int { all.reduce(0, +) }
    func kind(_ it: Int) -> String { "number" }
    func kind(_ it: String) -> String { "text" }
    func kind(_ it: Bool) -> String { "flag" }
    func kind(_ it: Point) -> String { "point" }
    func kind(_ it: Watched) -> String { "watched" }
    protocol Named { func name() -> String }
    extension Named { func greet() -> String { "hi " + name() } }
    class Base: Named {
      static let limit = 3
      var log: [Int] = []
      var next: Base?
      var size = 1 { willSet { log.append(newValue) } didSet { log.append(oldValue) } }
      var capped = 0 { didSet { next?.capped = capped; capped = min(capped, 10) } }
      var double: Int { get { size * 2 } set { size = newValue / 2 } }
      lazy var late = size
      class func make() -> Self { Self() }
      func name() -> String { "base" }
    }
    class Child: Base { override func name() -> String { super.name() + " child" } }
    """

  @Test(arguments: [
    ("var p = Point(x: 1); let q = p; p.move(by: 2); return [p, q]", "[(3, 0), (1, 0)]"),
    ("var p = Point(); if a { p.move() }; return p.x", "1 | 0"),
    ("_ = Point(x: 1); return self", "object"),
    ("return Point(both: 2)", "(2, 2)"),
    ("var p = Point(x: 1, y: 2); p.sum = 9; return [p.x, p.sum]", "[7, 9]"),
    ("var l = [Point()]; l[0].move(); l[0].y = 4; return l", "[(1, 4)]"),
    ("return Point(x: 3).least", "?"),
    ("var w = Watched(); w.value = 1; return w.changes", "1"),
    ("return [Gap.small.rawValue, Gap.large.rawValue, Gap(rawValue: 5), Gap(rawValue: 9)]", "[4, 5, large, nil]"),
    ("var g: Gap = a ? .small : .large; g.flip(); return g", "large | small"),
    ("let s: Shape = a ? .box(2, 3) : .dot; return s.area", "6 | 0"),
    ("if case .box(let w, _) = Shape.box(4, 1) { return w }; return 0", "4"),
    ("return Gap.allCases", "[small, large]"),
  ])
  func structsAndEnums(body: String, expected: String) throws {
    #expect(try Source.swift(body, beside: Self.types).outcomes == expected)
  }

  @Test(arguments: [
    ("var x = 1; bump(&x); bump(by: 5, &x); return x", "7"),
    ("var x = 1; if a { bump(&x) }; return x", "2 | 1"),
    ("var x = 1; outside(&x); return x", "?"),
    ("return [total(), total(1, 2, 3)]", "[0, 6]"),
    (
      #"return [kind(1), kind("a"), kind(true), kind(Point()), kind(Watched())]"#,
      "[number, text, flag, point, watched]"
    ),
    ("return [Child().name(), Child().greet(), Base().greet()]", "[base child, hi base child, hi base]"),
    ("let o: Base = a ? Base() : Child(); return o.name()", "base | base child"),
    ("return [Base.limit, Child.make().name()]", "[3, base child]"),
  ])
  func calls(body: String, expected: String) throws {
    #expect(try Source.swift(body, beside: Self.types).outcomes == expected)
  }

  @Test(arguments: [
    ("let o = Base(); o.double = 8; return [o.size, o.double]", "[4, 8]"),
    ("let o = Base(); o.size = 2; return o.log", "[2, 1]"),
    ("let o = Base(); o.capped = 20; return o.capped", "10"),
    ("let (o, p) = (Base(), Base()); o.next = p; o.capped = 20; return p.capped", "10"),
    ("let o = Base(); o.size = 5; let first = o.late; o.size = 6; return [first, o.late]", "[5, 5]"),
    ("let o = Base(); let p = o; if a { p.size = 7 }; return o.size", "7 | 1"),
    ("let (o, p) = (Child(), Base()); o.askForDouble(p); return o.name()", "base child"),
  ])
  func properties(body: String, expected: String) throws {
    #expect(try Source.swift(body, beside: Self.types).outcomes == expected)
  }
}
