import Keyroom
import KeyroomLayout
import KeyroomStoryboards
import KeyroomText
import StoryboardSupport
import Testing

struct SceneOutlineTests {
  private static let field = Storyboards.view(
    "email", "textField", size: (100, 34),
    extra: """
      <textInputTraits key="textInputTraits" returnKeyType="go" secureTextEntry="YES"/>
      <connections><action selector="send:" destination="controller" eventType="editingDidEndOnExit"/>
      <outlet property="delegate" destination="controller"/>
      <outletCollection property="gestureRecognizers" destination="tap"/></connections>
      """)
  private static let wiring = """
    <navigationItem key="navigationItem"><barButtonItem key="rightBarButtonItem" systemItem="done">
    <connections><segue kind="unwind" destination="exit"/></connections></barButtonItem></navigationItem>
    <connections><outlet property="emailField" destination="email"/><outlet property="gap" destination="c1"/></connections>
    """
  private static let helpers = """
    <customObject id="helper" customClass="KeyboardHelper"/><tapGestureRecognizer id="tap">
    <connections><action selector="close:" destination="controller"/></connections></tapGestureRecognizer>
    """

  private func scene(_ views: [String], _ rules: [String]) throws -> any ResizableScene {
    let objects = Storyboards.controller(views, rules, extra: Self.wiring) + Self.helpers
    return try #require(Storyboards.scenes(Storyboards.document(objects))[0] as? any ResizableScene)
  }

  private func span(of id: String, in scene: any ResizableScene, _ change: (inout SceneChanges) -> Void) throws
    -> [Double]?
  {
    var changes = SceneChanges()
    change(&changes)
    let screen = try #require(Device.named("iphone-se-3")).screen(in: .portrait)
    return try scene.resized(to: screen, changes: changes).span(id)
  }

  @Test func tellsHowTheSceneIsWiredToCode() throws {
    let scene = try scene([Self.field], ["safe.bottom = email.bottom +20 #c1"])
    let (controller, field) = (scene.outline.controllers[0], scene.outline.views[1])
    #expect(scene.id == "controller")
    #expect(
      controller.object.outlets == [
        .init(name: "emailField", target: .view("emailField")), .init(name: "gap", target: .constraint("c1")),
      ])
    #expect(controller.barButtons.map(\.triggers) == [[.init(.unwindSegue)]])
    #expect(field.object.triggers == [.init(.action("send:"), event: "editingDidEndOnExit", target: "controller")])
    #expect(field.object.outlets.map(\.target) == [.object("controller"), .object("tap")])
    #expect(scene.outline.constraints.map { [$0.firstView, $0.secondView] } == [["view", "emailField"]])
    #expect(scene.outline.helpers.map(\.customClass) == ["KeyboardHelper", nil])
    #expect(scene.outline.helpers.last?.triggers == [.init(.action("close:"), target: "controller")])
  }

  @Test func namesAViewOnOneLine() throws {
    let scene = try scene(["<textView id='about' text='First&#10;&#10;second'/>"], [])
    #expect(scene.outline.views.map(\.displayName) == ["View", "First second"])
  }

  /// The screen is 667 tall, and the field 34.
  @Test func laysOutWhatCodeChanges() throws {
    let pinned = try scene([Self.field], ["safe.bottom = email.bottom +20 #c1"])
    #expect(try span(of: "emailField", in: pinned) { $0.edits = [.constant("c1", 260)] } == [373, 34])
    #expect(try span(of: "emailField", in: pinned) { $0.edits = [.offsetConstant("c1", 260)] } == [353, 34])
    #expect(try span(of: "emailField", in: pinned) { $0.rootHeightChange = -100 } == [513, 34])
    #expect(try span(of: "emailField", in: pinned) { $0.additionalSafeAreaBottom = 50 } == [563, 34])

    let guided = try scene([Self.field], ["keyboard.top = email.bottom +8"])
    #expect(try span(of: "emailField", in: guided) { $0.keyboardTop = 407 } == [365, 34])
  }

  @Test func aStackClosesUpAroundAViewThatCodeHides() throws {
    let banner = Storyboards.view("banner", rules: ["banner.height = +100 @999"])
    let stack = Storyboards.view("stack", "stackView", "axis='vertical'", subviews: [banner, Self.field])
    let scene = try scene([stack], ["stack.top = root.top"])
    #expect(try span(of: "emailField", in: scene) { _ in } == [100, 34])
    #expect(try span(of: "emailField", in: scene) { $0.edits = [.hide("banner", true)] } == [0, 34])
  }

  @Test func referencesBringTheirBarsThroughSeveralFiles() throws {
    let push = "<connections><segue kind='show' destination='next'/></connections>"
    let texts = [
      "Last": Storyboards.controller([]).replacing("id=\"controller\"", with: "id='c' storyboardIdentifier='form'"),
      "Middle": Storyboards.controller([], extra: push)
        + "<viewControllerPlaceholder id='next' storyboardName='Last' referencedIdentifier='form'/>",
      "Main": """
      <navigationController id="controller" customClass="PortraitOnly"><connections>
      <segue kind="relationship" destination="next"/></connections></navigationController>
      <viewControllerPlaceholder id="next" storyboardName="Middle"/>
      """,
    ]
    let documents = try texts.mapValues {
      let text = Storyboards.document($0).replacing("<document ", with: "<document initialViewController='controller' ")
      return try XMLDocument.parse(Array(text.utf8))
    }
    let references = try StoryboardReferences(documents.map { ($0.key, $0.value) }, limits: InputLimits())
    let last = try #require(documents["Last"])
    let linked = try StoryboardReader.scenes(in: last, named: "Last", references: references, limits: InputLimits())[0]
    #expect(try linked.laidOut(on: "iphone-8").span("navigationBar") == [0, 64])
    #expect((linked as? any ResizableScene)?.outline.containerClasses == ["PortraitOnly"])
    #expect(
      try StoryboardReader.scenes(in: last, limits: InputLimits())[0].laidOut(on: "iphone-8")["navigationBar"] == nil)
  }
}
