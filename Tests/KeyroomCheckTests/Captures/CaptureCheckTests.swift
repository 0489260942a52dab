import KeyroomCheck
import TestSupport
import Testing

struct CaptureCheckTests {
  @Test(arguments: [(300, 63.0, false), (363, 0, false), (364, -1, false), (370, -7, true), (500, -137, true)])
  func aFieldMustClearTheSuggestionBar(y: Int, clearance: Double, fails: Bool) throws {
    let report = try CheckReport(capture: printedCapture(printedView("TextField", y: y, "identifier: 'code'")))
    #expect(report.clearancePoints == [clearance])
    #expect(report.captureRules == (fails ? ["field-covered"] : []))
    #expect(report.pictures.first?.snapshot.views.first?.isFocus == true)
  }

  @Test(arguments: [(100, false), (-900, false), (377, false), (390, true), (-1000, true)])
  func oneLineOfATallFieldIsEnough(y: Int, fails: Bool) throws {
    let capture = printedCapture(printedView("TextView", y: y, height: 1000, "identifier: 'essay'"))
    #expect(try CheckReport(capture: capture).captureRules == (fails ? ["field-covered"] : []))
  }

  @Test func aFieldCanBeHiddenAtTheTopOrByItsScrollView() throws {
    let message = { (capture: String) in try CheckReport(capture: capture).diagnostics.first?.message ?? "" }
    let field = { printedView("TextField", y: $0, "identifier: 'code'") }
    #expect(try message(printedCapture(field(-30))).contains("off the top of the screen by 30 points"))
    let (bar, form) = ("NavigationBar, {{0, 20}, {375, 44}}", "ScrollView, {{0, 0}, {375, 300}}")
    #expect(try message(printedCapture(bar, form, " " + field(30))).contains("under the bar at the top by 34 points"))
    #expect(try message(printedCapture(form, " " + field(290))).contains("scroll view's frame by 34 points"))
    #expect(try message(printedCapture(bar, " " + field(20))).isEmpty)
  }

  @Test func aKeptViewOfAnyTypeIsNamedInAnyWay() throws {
    let capture = printedCapture(
      focusedField, printedView("Other", y: 200, height: 467, "label: 'Sign In'"),
      " " + printedView("Other", y: 400, "identifier: 'cta', label: 'Sign In'"),
      "  " + printedView("StaticText", y: 410, height: 20, "label: 'Sign In'"))
    for name in ["cta", "Sign In", "sign in"] {
      let report = try CheckReport(capture: capture, focus: "Email", keep: [name])
      #expect(report.clearancePoints == [263, -37], "\(name)")
      #expect(report.captureRules == ["kept-view-covered"] && report.diagnostics.first?.hiddenPoints == 37)
    }
  }

  @Test func aViewThatIsMissingNeverPasses() throws {
    let capture = printedCapture(focusedField, printedView("Button", y: 200, "identifier: 'login'"))
    // "Go" is the keyboard's own key.
    for name in ["logn", "Go"] {
      let report = try CheckReport(capture: capture, keep: [name])
      #expect(report.captureRules == ["kept-view-missing"] && report.clearancePoints == [263, nil])
      #expect(report.diagnostics.first?.message.contains("\"email\", \"login\"") == true)
    }
    let unplaced = printedCapture(focusedField, "Button, {{-1, -1}, {0, 0}}, identifier: 'login'")
    #expect(try CheckReport(capture: unplaced, keep: ["login"]).captureRules == ["kept-view-missing"])
  }

  @Test func aNameThatFitsSeveralListsThem() {
    let capture = printedCapture(
      focusedField, printedView("Button", y: 200, "identifier: 'first', label: 'Add'"),
      printedView("Button", y: 500, "identifier: 'second', label: 'Add'"))
    let refusal = CheckReport.refusal(ofCapture: capture, keep: ["Add"])
    #expect(refusal.contains("fits 2 views: \"first\" (button, y 200, line 4), \"second\" (button, y 500, line 5)"))
  }

  @Test func aFocusThatIsNotKnownIsNotGuessed() throws {
    let capture = printedCapture(
      printedView("StaticText", y: 70, height: 20, "label: 'City'"), printedView("TextField", y: 100, "value: Paris"),
      printedView("Other", y: 500, height: 50, "identifier: 'zip-box'"),
      " " + printedView("TextField", y: 503, "value: 1"))
    #expect(CheckReport.refusal(ofCapture: capture).contains("Its fields are \"city\", \"text-field\""))
    #expect(CheckReport.refusal(ofCapture: capture, focus: "street").contains("no view named \"street\""))
    #expect(try CheckReport(capture: capture, focus: "City").clearancePoints == [263])
    #expect(try CheckReport(capture: capture, focus: "zip-box").clearancePoints == [-140])
  }

  @Test func aCustomInputCanHaveTheFocus() throws {
    let capture = printedCapture(
      printedView("TextField", y: 100, "identifier: 'name'"),
      printedView("Other", y: 500, "identifier: 'code', Keyboard Focused"))
    #expect(try CheckReport(capture: capture).diagnostics.map(\.view) == ["code"])
  }

  @Test func whatRidesOnTheKeyboardIsInSight() throws {
    let composer = [
      "Other, {{0, 357}, {375, 50}}", " TextView, {{8, 364}, {290, 36}}, identifier: 'draft', Keyboard Focused",
      " Button, {{306, 364}, {60, 36}}, label: 'Send'",
    ]
    let capture = printedCapture(printedView("StaticText", y: 100, "label: 'Hello'"), onKeyboard: composer)
    let report = try CheckReport(capture: capture, keep: ["Send"])
    #expect(report.diagnostics.isEmpty && report.clearancePoints == [0, 0])
  }

  @Test func aCaptureWithNoKeysProvesNothing() throws {
    let text = { try ProjectFiles.text($0) }
    #expect(try CheckReport.refusal(ofCapture: text("examples/dumps/login.appium.xml")).contains("no keyboard"))
    let parked = try text("Tests/Fixtures/dumps/wda-parked-keyboard.json")
    #expect(CheckReport.refusal(ofCapture: parked).contains("48-point bar of a hardware keyboard"))
  }

  @Test func aFieldUnderTheKeyboardOfAnotherBlockFails() throws {
    let report = try CheckReport(capture: ProjectFiles.text("Tests/Fixtures/dumps/wda-description.txt"))
    #expect(report.captureRules == ["field-covered"] && report.clearancePoints == [-33])
  }

  @Test func detoxsScrollOffsetIsNotGuessed() throws {
    let text = try ProjectFiles.text("examples/dumps/login.detox.xml")
    #expect(CheckReport.refusal(ofCapture: text, focus: "email", keep: ["login"]).contains("contentOffset"))
    for (offset, clearance) in [(0, -203.0), (210, 7)] {
      let scrolled = text.replacing(
        "<RCTEnhancedScrollView ", with: "<RCTEnhancedScrollView contentOffset=\"{0, \(offset)}\" ")
      #expect(try CheckReport(capture: scrolled, focus: "email", keep: ["login"]).clearances.last?.points == clearance)
    }
  }
}
