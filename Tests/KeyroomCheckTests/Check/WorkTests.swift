import Keyroom
import KeyroomCheck
import Testing

@Suite struct WorkTests {
  @Test func aBudgetThatEndsMidwayGivesARefusalAndNeverAnotherVerdict() {
    let app = SampleApp(field(y: 560), members: handler("view.frame.origin.y = -height"))
    let whole = try? app.report().diagnostics.map(\.message)
    let outcomes = stride(from: 500, to: 100_000, by: 500).map { units in
      try? app.with(\.options.limits.budget, Budget(units: units)).report().diagnostics.map(\.message)
    }
    #expect(outcomes.contains(nil) && outcomes.contains { $0 != nil })
    #expect(outcomes.allSatisfy { $0 == nil || $0 == whole })
  }
}
