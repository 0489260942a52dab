import Keyroom
import KeyroomCheck
import StoryboardSupport
import Testing

/// Verdicts that depend on what only a storyboard can tell. The screen is an iPhone SE, whose keyboard starts at 407.
@Suite struct StoryboardAuditTests {
  private func findings(_ objects: String, strategy: Strategy) throws -> [String: Finding] {
    var options = AuditOptions()
    options.devices = [try #require(Device.named("iphone-se-3"))]
    options.orientations = [.portrait]
    options.strategy = strategy
    let audits = try SceneAudit.all(of: Storyboards.scenes(Storyboards.document(objects)), file: nil, options: options)
    return Dictionary(uniqueKeysWithValues: audits[0].findings.map { ($0.view, $0) })
  }

  private func sized(_ id: String, in parent: String) -> [String] {
    ["\(id).height = 44", "\(id).leading = \(parent).leading", "\(id).trailing = \(parent).trailing"]
  }

  /// A field 30 from the top of a box, and a button on a spacer at the bottom of it, with the box down to `edge`.
  private func stretchedForm(to edge: String) -> String {
    let inside = ["field.top = box.top +30", "spacer.bottom = box.bottom", "spacer.top = go.bottom"]
    let box = Storyboards.view(
      "box",
      subviews: [
        Storyboards.view("field", "textField"), Storyboards.view("spacer"), Storyboards.view("go", "button"),
      ],
      rules: inside + ["field", "go", "spacer"].flatMap { sized($0, in: "box") })
    let rules = [
      "box.top = safe.top", "box.leading = root.leading", "box.trailing = root.trailing", "\(edge) = box.bottom #gap",
    ]
    return Storyboards.controller(
      [box], rules, extra: "<connections><outlet property='gap' destination='gap'/></connections>")
  }

  @Test func aViewThatIsChainedToAConstrainedOneFollowsIt() throws {
    // The button ends 44 above the box's bottom. No lift shows it with the field, but a gap of 260 puts its end at 363.
    let go = try #require(findings(stretchedForm(to: "safe.bottom"), strategy: .auto)["go"])
    #expect(go.verdict == .adjustable && go.fix?.summary == "set the bottom constraint of \"box\" to 260")
    #expect(try findings(stretchedForm(to: "safe.bottom"), strategy: .none)["go"]?.verdict == .unreachable)
    #expect(try findings(stretchedForm(to: "safe.bottom"), strategy: .transform)["go"]?.verdict == .unreachable)
  }

  @Test func theKeyboardGuideCarriesWhatIsChainedToItWithNoCode() throws {
    #expect(try findings(stretchedForm(to: "keyboard.top"), strategy: .none)["go"]?.verdict == .visible)
  }

  /// It was drawn on a wider phone. At its saved width it would make the table scroll sideways only.
  @Test func anUnusedPrototypeCellTakesItsTablesWidth() throws {
    let table = """
      <tableViewController id="c"><tableView key="view" id="table" style="plain">
      <rect key="frame" width="414" height="896"/><prototypes>
      <tableViewCell id="unused"><rect key="frame" width="414" height="500"/></tableViewCell>
      <tableViewCell id="row"><rect key="frame" y="500" width="414" height="44"/><subviews>
      <textField id="f" userLabel="street"><rect key="frame" width="200" height="30"/></textField>
      </subviews></tableViewCell></prototypes></tableView></tableViewController>
      """
    #expect(try findings(table, strategy: .none)["street"]?.verdict == .visible)
  }

  /// The scroll view starts 20 points above the window, so no scrolling shows the text view's first 20.
  @Test func aTallTextViewIsNotBlamedForATopThatNoKeyboardHides() throws {
    let text = Storyboards.view("text", "textView", "scrollEnabled='NO'", rules: ["text.height = 1520"])
    let pins = ["top", "bottom", "leading", "trailing", "width"].map { "text.\($0) = list.\($0)" }
    let list = Storyboards.view(
      "list", "scrollView", "contentInsetAdjustmentBehavior='never'", subviews: [text], rules: pins)
    let rules = ["list.top = root.top -20"] + ["bottom", "leading", "trailing"].map { "list.\($0) = root.\($0)" }
    let finding = try #require(findings(Storyboards.controller([list], rules), strategy: .auto)["text"])
    #expect(finding.verdict == .adjustable && finding.hiddenPoints == 1500 - 407)
  }

  @Test(arguments: [
    ("", "", true), ("keyboardDismissMode='onDrag'", "", false), ("keyboardDismissMode='none'", "", true),
    ("", "<connections><outletCollection property='gestureRecognizers' destination='tap'/></connections>", false),
  ])
  func aNumberPadNeedsAWayOut(attributes: String, connections: String, isUndismissable: Bool) throws {
    let pin = Storyboards.view(
      "pin", "textField", extra: "<textInputTraits key='textInputTraits' keyboardType='numberPad'/>")
    let form = Storyboards.view(
      "form", "scrollView", size: (375, 600), attributes, subviews: [pin], rules: ["pin.top = form.top"],
      extra: connections)
    let objects = Storyboards.controller([form]) + "<tapGestureRecognizer id='tap'/>"
    #expect(try findings(objects, strategy: .auto)["pin"]?.isUndismissable == isUndismissable)
  }
}
