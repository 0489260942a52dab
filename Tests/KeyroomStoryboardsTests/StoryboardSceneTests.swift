import Keyroom
import KeyroomLayout
import StoryboardSupport
import Testing

@Suite struct StoryboardSceneTests {
  private typealias S = Storyboards
  private let account: [any Scene]

  init() throws {
    account = try S.fixture("Account.storyboard")
  }

  @Test func scenesHaveReadableDistinctNames() throws {
    #expect(account.map(\.name) == ["SignUpViewController", "Done Bar", "Chat", "Profile"])
    #expect(account.map(\.hasFields) == [true, false, true, true])
    #expect(try S.fixture("Masks.xib").map(\.name) == ["PinViewController"])
    let twins = try S.scenes(S.document(S.controller([], id: "a") + S.controller([], id: "b")))
    #expect(twins.map(\.name) == ["viewController", "viewController-2"])
  }

  @Test func viewsKeepTheirIDsAndProperties() throws {
    let result = try account[0].laidOut(on: "iphone-se-3")
    let ids = ["view", "form", "fields", "intro", "full-name", "phoneNumber", "send-code", "navigationBar", "tabBar"]
    #expect(result.allViews.map(\.id) == ids)
    #expect(try account[0].original().allViews.map(\.id) == ids)
    let phone = try #require(result["phoneNumber"])
    #expect(phone.keyboardType == .phonePad && phone.tag == 2 && phone.hasInputAccessory && phone.label == "Phone")
    #expect(result["send-code"]?.isEnabled == false)
    #expect(result["form"]?.scroll.alwaysBounceVertical == true)
    #expect(result["form"]?.scroll.contentSize == Size(width: 375, height: 229))
  }

  @Test func searchBarsAreFieldsAndReadOnlyTextIsNot() throws {
    let result = try S.layOut([
      S.view("a", "searchBar"), S.view("b", "textView"), S.view("c", "textView", "editable='NO'"),
    ])
    #expect(result.layout.views[0].children.map(\.type) == [.textField, .textView, .scrollView])
  }

  @Test func barsComeFromTheContainersAndCountInTheSafeArea() throws {
    let root = try account[0].laidOut(on: "iphone-15-pro")
    #expect(root.layout.safeArea == Insets(top: 113, bottom: 83) && root.layout.inNavigationController)
    #expect([root.span("navigationBar"), root.span("tabBar")] == [[0, 113], [769, 83]])
    #expect(try account[0].laidOut(on: "iphone-8", .landscape).layout.safeArea == Insets(top: 32, bottom: 32))
    let pushed = try account[2].laidOut(on: "iphone-15-pro")
    #expect(pushed.layout.views.map(\.id) == ["view", "navigationBar"])
  }

  @Test func barsStandWhereTheNewestSystemOfEachModelPutsThem() throws {
    let safeArea = { (device: String, held: Orientation) in try account[0].laidOut(on: device, held).layout.safeArea }
    #expect(try safeArea("iphone-8", .portrait) == Insets(top: 64, bottom: 49))
    #expect(try safeArea("ipad-6", .portrait) == Insets(top: 70, bottom: 50))
    #expect(try safeArea("ipad-7", .portrait) == Insets(top: 70))
    // As Vercantez/openuikit read them on iOS 26.1.
    #expect(try safeArea("ipad-11", .portrait).top == 86 && safeArea("iphone-se-3", .landscape).top == 78)
    // As probed in the Simulator, inside a navigation and a tab controller.
    #expect(try safeArea("iphone-duo-inner", .portrait) == Insets(top: 82, bottom: 83))
    #expect(try safeArea("iphone-duo-inner", .landscape) == Insets(top: 24, bottom: 34, right: 84))
  }

  @Test func aViewStopsAtAnOpaqueBar() throws {
    let bars = """
      <simulatedNavigationBarMetrics key="simulatedTopBarMetrics" translucent="NO"/>
      <simulatedToolbarMetrics key="simulatedBottomBarMetrics"/>
      """
    let result = try S.layOut([S.view("a")], ["a.top = safe.top", "a.bottom = safe.bottom"], extra: bars)
    #expect([result.span("view"), result.span("a"), result.span("toolbar")] == [[74, 593], [0, 549], [623, 44]])
  }

  @Test func aFormSheetIsAWindowOfItsOwn() throws {
    let pad = try #require(Device.all.first { $0.screen(in: .portrait).idiom == .pad }).screen(in: .portrait)
    let onPad = try account[3].laidOut(on: pad.device)
    #expect(onPad.layout.window?.size == Size(width: 540, height: 620))
    #expect(onPad.box("view") == [0, 0, 540, 620] && onPad.doubts == ["assumed-presentation view"])
    #expect(try account[3].laidOut(on: "iphone-15-pro").layout.window == Rect(x: 0, y: 69, width: 393, height: 783))
    #expect(try account[3].laidOut(on: "iphone-15-pro", .landscape).layout.window == nil)
  }

  @Test func anEmbeddedStaticTableFillsItsContainer() throws {
    let result = try account[3].laidOut(on: "iphone-15-pro", .landscape)
    #expect(result.box("table") == [0, 0, 852, 293])
    #expect(result.box("cityRow") == [0, 62, 852, 60])
    #expect(result["cityRow"]?.children[0].frame == Rect(x: 59, y: 0, width: 734, height: 60))
    #expect(result.box("city") == [20, 19, 694, 22])
    #expect(result.managesKeyboard == ["table"])
  }

  @Test func onlyPrototypesWithFieldsAreShown() throws {
    let cells = [
      S.view("plain", "tableViewCell"), S.view("entry", "tableViewCell", subviews: [S.view("f", "textField")]),
    ]
    let result = try S.layOut([S.view("t", "tableView", extra: "<prototypes>\(cells.joined())</prototypes>")])
    #expect(result["t"]?.children.map(\.isHidden) == [true, false])
    #expect(result.doubts == ["prototype-cell entry"])
  }

  @Test func anAccessoryViewRidesOnTheKeyboard() throws {
    let result = try account[1].laidOut(on: "iphone-se-3")
    #expect(result.box("Done Bar") == [0, 623, 375, 44] && result["Done Bar"]?.bottomConstraint?.constant == 0)
    #expect(result.managesKeyboard == ["Done Bar"] && result.unplaced.isEmpty && result.doubts.isEmpty)
  }

  @Test func aFileForIPadsOnlyIsUnplacedOnAnIPhone() throws {
    let file = "<document targetRuntime='iOS.CocoaTouch.iPad'><objects>\(S.controller([]))</objects></document>"
    #expect(try S.scenes(file)[0].laidOut(on: "iphone-se-3").unplaced == ["view"])
  }

  @Test(arguments: [("flexibleMaxX", true), ("widthSizable", false)])
  func aSceneDrawnForAnIPadIsUnplacedOnAnIPhoneUnlessItAdapts(mask: String, isUnplaced: Bool) throws {
    let controller = """
      <viewController><view key="view"><rect key="frame" width="768" height="1024"/><subviews><textField>
      <rect key="frame" x="60" y="90" width="640" height="40"/><autoresizingMask key="autoresizingMask" \(mask)="YES"/>
      </textField></subviews></view></viewController>
      """
    #expect(try S.scenes(S.document(controller))[0].laidOut(on: "iphone-se-3").unplaced.contains("view") == isUnplaced)
  }

  @Test func controllersThatEmbedEachOtherStayApart() throws {
    let controllers = [("a", "b"), ("b", "a")].map { id, other in
      let segue = "<connections><segue kind='embed' destination='\(other)'/></connections>"
      return S.controller([S.view("in-\(id)", "containerView", extra: segue)], id: id)
    }
    #expect(try S.scenes(S.document(controllers.joined())).map { try $0.original().allViews.count } == [2, 2])
  }
}
