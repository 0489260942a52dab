import Keyroom
import KeyroomCheck
import Testing

@Suite struct WorkTests {
  /// `Form` has the code, and `Other` is a second screen whose field is covered.
  private func twoScreens(_ members: String) -> SampleApp {
    var app = SampleApp(field(y: 560), members: members)
    app.others["Other.storyboard"] = app.files["Main.storyboard"]?.replacing(#""Form""#, with: #""Other""#)
    app.others["Other.swift"] = "class Other: UIViewController {}"
    return app
  }

  private static let forks = (0..<40).map { "func f\($0)() { f\($0 + 1)(); f\($0 + 1)() }\n" }.joined()

  @Test(arguments: [
    viewDidLoad("while true { email.alpha = 1 }"), viewDidLoad("for _ in 0..<1_000_000 { view.addSubview(UIView()) }"),
    viewDidLoad("f0()") + forks,
  ])
  func codeWithNoEndCostsOnlyItsOwnScreen(members: String) throws {
    for isFolder in [false, true] {
      var app = twoScreens(members)
      app.options.limits.work = 2_000_000
      app.options.limits.budget = Budget(units: 2_000_000, isForEachFile: isFolder)
      let report = try app.report()
      #expect(report.coverage.map { "\($0.scene) \($0.status)" } == ["Form unchecked", "Other checked"])
      #expect(report.coverage[0].reason?.hasPrefix("Its code takes more work than one screen may") == true)
      #expect(report.diagnostics.map(\.rule) == ["field-covered", "not-checked"])
    }
  }

  @Test func workThatRunsOutBetweenEventsNamesNoLine() throws {
    var app = SampleApp(field(y: 100), members: viewDidLoad("for _ in 0..<100 { view.addSubview(UITextField()) }"))
    app.options.limits.work = 1_000_000
    app.options.limits.budget = Budget(units: .max / 2)
    #expect(try app.report().coverage.map(\.reason) == ["Its code takes more work than one screen may."])
  }

  @Test(arguments: [
    "email.alpha = N", "let vN = N", "view.frame.origin.y -= 1", "if Flags.fN { view.tag = N }", "style(partN: 1)",
    "center.addObserver(self, selector: #selector(up), name: UIResponder.keyboardDidHideNotification, object: nil)",
  ])
  func tenTimesTheStatementsTakeAboutTenTimesTheWork(statement: String) throws {
    func units(_ count: Int) throws -> Int {
      let lines = (0..<count).map { statement.replacing(#/N\b/#, with: "\($0)") }.joined(separator: "\n")
      let budget = Budget(units: .max / 2)
      let report = try SampleApp(field(y: 100), members: handler(lines)).with(\.options.limits.budget, budget).report()
      #expect(report.coverage.first?.reason?.contains("work") != true)
      return budget.spent
    }
    #expect(try units(1000) < 13 * units(100))
  }

  @Test func aBudgetThatEndsMidwayGivesARefusalAndNeverAnotherVerdict() {
    let app = SampleApp(field(y: 560), members: handler("view.frame.origin.y = -height"))
    let whole = try? app.report().diagnostics.map(\.message)
    let outcomes = stride(from: 500, to: 100_000, by: 1000).map { units in
      try? app.with(\.options.limits.budget, Budget(units: units)).report().diagnostics.map(\.message)
    }
    #expect(outcomes.contains(nil) && outcomes.contains { $0 != nil })
    #expect(outcomes.allSatisfy { $0 == nil || $0 == whole })
  }
}
