import KeyroomCheck
import TestSupport
import Testing

/// One scene, many spellings, one verdict.
@Suite struct SpellingTests {
  /// What a screen does, with no word on how its code says it.
  struct Plan {
    enum Step: CaseIterable { case tint, hide, raise, moveUp, usePad, dismissOnTap }
    enum OnReturn: CaseIterable { case nothing, resign, submit }

    let fieldTop: Int
    let buttonTop: Int
    let steps: [Step]
    /// The part of the keyboard's height that a handler lifts the view by.
    let lift: Double?
    let onReturn: OnReturn

    init(using random: inout SeededGenerator) {
      fieldTop = [100, 300, 480, 560].randomElement(using: &random) ?? 0
      buttonTop = fieldTop < 400 && Bool.random(using: &random) ? fieldTop + 50 : 610
      steps = Step.allCases.filter { _ in Int.random(in: 0..<5, using: &random) == 0 }
      lift = [nil, nil, 0.25, 1].randomElement(using: &random) ?? nil
      onReturn = OnReturn.allCases.randomElement(using: &random) ?? .nothing
    }
  }

  private func verdict(_ spelling: Spelling) throws -> [String] {
    var app = SampleApp(field(spelling.field, y: spelling.plan.fieldTop), button(y: spelling.plan.buttonTop))
    app.others = ["Form.swift": ""].merging([spelling.path: spelling.source]) { _, own in own }
    let report = try app.report()
    return report.diagnostics.map(\.rule).sorted() + report.coverage.map { "\($0.status) \($0.handling)" }
  }

  @Test func everySpellingOfASceneGetsItsVerdict() throws {
    var random = SeededGenerator(seed: 19)
    var verdicts: Set<[String]> = []
    for _ in 0..<40 {
      let plan = Plan(using: &random)
      let plain = try verdict(Spelling(plan, isObjectiveC: false, seed: nil))
      verdicts.insert(plain)
      for round in 0..<6 {
        let other = Spelling(plan, isObjectiveC: round % 2 == 1, seed: Int.random(in: 0..<1000, using: &random))
        #expect(try verdict(other) == plain, "\(other.source)")
      }
    }
    // The plans must reach every screen rule, or the property says little.
    let rules = Set(verdicts.joined())
    #expect(
      rules.isSuperset(of: ["field-covered", "lock-out", "button-covered", "undismissable"]) && verdicts.count >= 10)
  }
}
