import KeyroomCheck
import Testing

@Suite struct HandlerArithmeticTests {
  /// The field ends at 594, which is 187 below the keyboard's top.
  private let lowField = field(y: 560)

  @Test func theMessageGivesTheFigures() throws {
    let report = try SampleApp(lowField, members: handler("view.frame.origin.y = -height / 3")).report()
    let found = try #require(report.diagnostics.first { $0.rule == "field-covered" })
    #expect(found.message.hasSuffix("The handler at Form.swift:8 lifts it by 87 points, and the field needs 187."))
    #expect((found.file, found.scene, found.hiddenPoints) == ("Main.storyboard", "Form", 34))
    #expect(found.screens == ["iphone-se-3/portrait"])
    #expect(found.evidence.map(\.line) == [8])
    #expect(found.picture != nil)
    #expect(report.coverage.map(\.handling) == [.transform])
  }

  /// The field's line of text ends at 587, so a lift of 180 shows it, and one of 165 misses by 15.
  @Test(arguments: [(180, []), (170, ["near-miss"]), (166, ["near-miss"]), (165, ["field-covered"])])
  func aMissOfUnderFifteenPointsIsANote(lift: Int, rules: [String]) throws {
    let lifting = handler("view.transform = CGAffineTransform(translationX: 0, y: -\(lift))")
    #expect(try SampleApp(lowField, members: lifting).rules() == Set(rules))
  }

  @Test func aLiftForEveryFieldPushesTheTopOneOff() throws {
    let app = SampleApp(field("top", y: 100), lowField, members: handler("view.frame.origin.y = -height"))
    #expect(try app.report().diagnostics.first?.message.contains("goes off the top") == true)
    #expect(
      try app.with(\.members, handler("if email.isFirstResponder { view.frame.origin.y = -height }")).rules() == [])
  }

  /// A field whose bottom is tied to the bottom of `anchor` by the constraint `gap`.
  private func pinnedField(to anchor: String, _ attribute: String = "bottom", members: String = "") -> SampleApp {
    var app = SampleApp(
      element("textField", "email", y: 633, height: 34, #"translatesAutoresizingMaskIntoConstraints="NO""#),
      members: members)
    app.outlets = ["gap"]
    app.constraints = """
      <constraint id="gap" firstItem="\(anchor)" firstAttribute="\(attribute)" secondItem="email" secondAttribute="bottom"/>
      <constraint id="a" firstItem="email" firstAttribute="leading" secondItem="root" secondAttribute="leading"/>
      <constraint id="b" firstItem="email" firstAttribute="trailing" secondItem="root" secondAttribute="trailing"/>
      """
    return app
  }

  @Test(arguments: [
    ("gap.constant = height", false), ("gap.constant = -height", true), ("gap.constant = 100", true),
    ("view.frame.size.height -= height", false), ("view.frame.size.height -= height / 2", true),
    ("additionalSafeAreaInsets.bottom = height", false), ("additionalSafeAreaInsets.bottom = height - 100", true),
    ("gap.constant = height - view.safeAreaInsets.bottom", false),
  ])
  func theSceneIsLaidOutAgain(body: String, isCovered: Bool) throws {
    let report = try pinnedField(to: "safe", members: handler(body)).report()
    #expect(report.diagnostics.contains { $0.rule == "field-covered" } == isCovered)
    #expect(report.coverage.map(\.status) == [.checked])
  }

  @Test(arguments: [("height", []), ("height / 2", ["field-covered"])])
  func aConstraintThatFollowsTheKeyboardByItselfIsRun(amount: String, rules: [String]) throws {
    var app = pinnedField(to: "safe")
    app.constraints = app.constraints.replacing(#"id="gap""#, with: #"id="gap" customClass="Following""#)
    let members = handler("constant = \(amount)").replacing("viewDidLoad", with: "awakeFromNib")
    app.others = ["Following.swift": "class Following: NSLayoutConstraint {\n\(members)\n}"]
    #expect(try app.rules() == Set(rules))
    #expect(try app.report().coverage.map { "\($0.status) \($0.handling)" } == ["checked constraint"])
  }

  @Test(arguments: [
    (
      """
      switch (note.userInfo?[UIResponder.keyboardAnimationCurveUserInfoKey] as? NSNumber, 1) {
      case let (.some(curve), _): options = UIView.AnimationOptions(rawValue: curve.uintValue)
      default: break
      }
      """, "curve-not-shifted"
    ), ("email.frame.origin.y -= height - tabBarController.tabBar.frame.height", "accumulates"),
  ])
  func aMistakeIsSeenThroughAPatternAndBesideABar(body: String, rule: String) throws {
    #expect(try SampleApp(lowField, members: handler(body)).report().diagnostics.map(\.rule).contains(rule))
  }

  @Test func theKeyboardLayoutGuideNeedsNoCode() throws {
    let report = try pinnedField(to: "keys", "top").report()
    #expect(report.diagnostics.isEmpty)
    #expect(report.coverage.map { "\($0.status) \($0.handling)" } == ["checked system"])
  }

  @Test(arguments: [(250, []), (100, ["field-covered"])])
  func aLiftWhenEditingBeginsIsRunToo(lift: Int, rules: [String]) throws {
    let members = "func textFieldDidBeginEditing(_ field: UITextField) { view.frame.origin.y -= \(lift) }"
    #expect(try SampleApp(lowField, members: members).rules() == Set(rules))
  }

  @Test func anInsetLetsTheFieldScrollIntoSight() throws {
    let list = element("scrollView", "list", y: 0, height: 667, inside: "<subviews>\(field(y: 620))</subviews>")
    #expect(try SampleApp(list).rules() == ["field-covered"])
    #expect(try SampleApp(list, members: handler("list.contentInset.bottom = height")).rules() == [])
    #expect(try SampleApp(list, members: handler("list.contentInset.bottom = 100")).rules() == ["field-covered"])
  }

  @Test func aHandlerMayTurnScrollingOn() throws {
    let list = element(
      "scrollView", "list", y: 0, height: 667, #"scrollEnabled="NO""#, inside: "<subviews>\(field(y: 620))</subviews>")
    let inset = "list.contentInset.bottom = height"
    #expect(try SampleApp(list, members: handler(inset)).rules() == ["field-covered"])
    #expect(try SampleApp(list, members: handler(inset + "; list.isScrollEnabled = true")).rules() == [])
  }

  @Test func withNoInsetNothingScrollsTheFieldThoughTheUserCould() throws {
    let content = field(y: 560) + element("view", "footer", y: 600, height: 900)
    let list = element("scrollView", "list", y: 0, height: 667, inside: "<subviews>\(content)</subviews>")
    #expect(try SampleApp(list).rules() == ["field-covered"])
  }

  /// The tab bar, which the storyboard does not show, may come from code. The field needs 180.
  @Test(arguments: ["Physics.settle(height)", "-150 - (tabBarController?.tabBar.frame.height ?? 0)"])
  func whatCannotBeWorkedOutIsHandledAndGivesNoRule(amount: String) throws {
    let app = SampleApp(lowField, members: handler("view.frame.origin.y = \(amount)"))
    #expect(try app.rules() == [])
    #expect(try app.report().coverage.map(\.status) == [.handled])
  }

  /// Each lifts by 100, where the field needs 187.
  @Test(arguments: [
    "view.frame.origin.y = -lift(height)", "view.superview?.frame.origin.y -= 100",
    "view.frame.origin.y = UIApplication.shared.statusBarOrientation == .portrait ? -100 : -300",
    "view.frame.origin.y = -100; list.scrollToRow(at: last, at: .bottom, animated: true)",
  ])
  func commonSpellingsAreWorkedOut(body: String) throws {
    let swift2 = "\nfunc lift(height: CGFloat) -> CGFloat { return height - 160 }"
    let report = try SampleApp(lowField, members: handler(body) + swift2).report()
    let found = try #require(report.diagnostics.first { $0.rule == "field-covered" })
    #expect(found.message.hasSuffix("lifts it by 100 points, and the field needs 187."))
  }

  @Test func aProtocolThatAsksForAViewsFrameDoesNotHideIt() throws {
    let blurring = """
      protocol Blurring { var frame: CGRect { get } }
      extension UIView: Blurring {}
      protocol Page { var view: UIView! { get } }
      extension Form: Page {}
      """
    let app = SampleApp(lowField, members: handler("view.frame.origin.y = -200")).with(\.others, ["B.swift": blurring])
    #expect(try app.report().coverage.map { "\($0.status) \($0.handling)" } == ["checked transform"])
  }

  @Test func aLibrarysShorthandForAFrameMayHandleIt() throws {
    #expect(try SampleApp(lowField, members: handler("view.top = -200")).report().coverage.map(\.status) == [.handled])
  }

  @Test func aFreeFunctionThatObservesMayHandleIt() throws {
    let heights =
      "func keyboardHeights() -> Observable<CGFloat> { center.rx.notification(UIResponder.keyboardWillShowNotification) }"
    let app = SampleApp(lowField, members: "func bind() { keyboardHeights().bind(to: model.height) }")
    #expect(try app.with(\.others, ["Heights.swift": heights]).report().coverage.map(\.status) == [.handled])
  }

  @Test func aFieldThatFloatsItsPlaceholderMakesNoRoom() throws {
    let floating = "class Floating: UITextField { func textFieldDidBeginEditing() { label.frame = raisedFrame() } }"
    let app = SampleApp(element("textField", "email", y: 560, height: 34, #"customClass="Floating""#))
    #expect(try app.with(\.others, ["Floating.swift": floating]).rules() == ["field-covered"])
  }

  @Test func aControllerThatAdoptsTheAppsDelegateProtocolIsStillOneScreen() throws {
    let app = SampleApp(lowField, members: handler("view.frame.origin.y = -50"))
    #expect(try app.with(\.base, "UIViewController, UIApplicationDelegate").rules() == ["field-covered"])
  }

  @Test func aFlagThatAnotherObjectSetsIsNotTakenToBeFalse() throws {
    let app = SampleApp(
      lowField, members: handler("if moves { view.frame.origin.y = -height }") + "\nvar moves = false")
    #expect(try app.rules() == ["field-covered"])
    let other = ["Entry.swift": "class Entry { var screen: Form; func begin() { screen.moves = true } }"]
    #expect(try app.with(\.others, other).report().coverage.map(\.status) == [.handled])
  }

  @Test func anObserverThatIsStartedThroughOtherObjectsMayHandleIt() throws {
    let others = """
      class Presenter { let mover: Mover; func start() { mover.listen() } }
      class Mover {
        func listen() { center.addObserver(self, selector: #selector(up), name: UIResponder.keyboardWillShowNotification, object: nil) }
        @objc func up(_ note: Notification) { target?.frame.origin.y = -300 }
        weak var target: UIView?
      }
      """
    let app = SampleApp(lowField, members: "var presenter: Presenter!\n" + viewDidLoad("presenter.start()"))
    #expect(try app.with(\.others, ["Others.swift": others]).report().coverage.map(\.status) == [.handled])
  }

  @Test func anObserverThatIsAddedOnlyOnceIsNotTakenToBeAbsent() throws {
    let members = viewDidLoad(
      """
      guard token == nil else { return }
      token = NotificationCenter.default.addObserver(
        forName: UIResponder.keyboardWillShowNotification, object: nil, queue: nil) { _ in self.view.frame.origin.y = -300 }
      """)
    #expect(try SampleApp(lowField, members: members + "var token: NSObjectProtocol?").rules() == [])
  }

  @Test func aHandlerThatIsNeverRegisteredDoesNothing() throws {
    let dead = handler("view.frame.origin.y = -height").replacing("object: nil", with: "object: self")
    #expect(try SampleApp(lowField, members: dead).rules() == ["field-covered"])
    let removal = "center.removeObserver(self, name: UIResponder.keyboardWillShowNotification, object: nil)"
    let undone = handler("view.frame.origin.y = -height").replacing("object: nil)", with: "object: nil); \(removal)")
    #expect(try SampleApp(lowField, members: undone).rules() == ["field-covered"])
  }
}
