import Testing

@testable import KeyroomInterpreter

/// What is left when a digression or an errand is given up, or the heap goes back to an earlier one.
struct InterruptionTests {
  private static let plain = """
    class Plain {
      var count = 0
      func spin() -> Int { defer { late() }; while true { count += 1 } }
      func keep(_ box: Plain) -> Int { var n = 5; box.saved = { n }; while true {} }
      var saved: (() -> Int)?
    }
    """

  @Test func aDigressionThatIsGivenUpEscapesAndLeavesItsObjectUnknown() throws {
    let body = "let p = Plain(); var s = 0; for i in 1...2 { defer { s += i }; _ = p.spin() }; return [s, p.count]"
    let (text, escapes) = try Machine.with(.swift(body, beside: Self.plain)) {
      (try $0.outcomes(of: $0.run().result), $0.escapes)
    }
    #expect(text == "[3, ?]" && escapes == ["spin", "spin"])
  }

  @Test func aClosureOutlivesADigressionThatIsGivenUp() throws {
    let body = "let p = Plain(); _ = Plain().keep(p); let (x, y, z) = (1, 2, 3); return p.saved?()"
    #expect(try Source.swift(body, beside: Self.plain).outcomes == "5")
  }

  @Test(arguments: [50, 500, 1500, 5000])
  func anErrandThatIsGivenUpLeavesNothingRunning(units: Int) throws {
    let members = """
      lazy var slow: Int = { var n = 0; for _ in 0..<100 { n += 1 }; return n }()
      func errand() { for _ in outside { defer { late() }; if outside() { switch 1 { default: _ = slow } } } }
      """
    try Machine.with(.swift("return slow", members: members)) { machine throws in
      let app: Interpreter = machine.app
      #expect(try !app.errand(of: units) { try machine.send("errand") })
      #expect(app.path == .always && app.repetition == 0 && app.stack.isEmpty && app.this == nil)
      #expect(app.activation.exits.isEmpty && app.activation.deferred.isEmpty && app.digression.depth == 0)
      #expect(try machine.outcomes(of: machine.run().result) == "100")
    }
  }

  @Test func aClosureFromAnotherCourseOfEventsMeetsNoStrangersVariables() throws {
    let members = "func make() -> Any { var n = 5; return { n += 1; _ = self; return n } }"
    try Machine.with(.swift("let (x, y) = (1, 2); return { x + y }", members: members)) { machine throws in
      let before = machine.app.heap
      let stale = try machine.send("make")
      machine.app.heap = before
      #expect(try machine.outcomes(of: machine.app.apply(stale, to: [])) == "?")
      let fresh = try machine.run().result
      #expect(try machine.outcomes(of: machine.app.apply(stale, to: [])) == "?")
      #expect(try machine.outcomes(of: machine.app.apply(fresh, to: [])) == "3")
    }
  }
}
