import Keyroom
import KeyroomCheck
import KeyroomProjects

/// A one-scene app, checked on an iPhone SE: 667 points tall, with the keyboard's top at 407 and a number pad's at 434.
///
/// Each view's id is also its outlet on the controller, `Form`.
struct SampleApp {
  var views: String
  /// The members of `Form`, and what it inherits from.
  var members = ""
  var base = "UIViewController"
  var constraints = ""
  var outlets: [String] = []
  var others: [String: String] = [:]
  var options = CheckOptions()
  var configuration = "{}"

  init(_ views: String..., members: String = "") {
    self.views = views.joined(separator: "\n")
    self.members = members
    options.devices = Device.named("iphone-se-3").map { [$0] }
  }

  func with<Value>(_ property: WritableKeyPath<SampleApp, Value>, _ value: Value) -> SampleApp {
    var copy = self
    copy[keyPath: property] = value
    return copy
  }

  var files: [String: String] {
    let ids =
      views.split(separator: "<!--outlet ", omittingEmptySubsequences: false).dropFirst().map {
        String($0.prefix { $0 != "-" })
      } + outlets
    let storyboard = """
      <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" targetRuntime="iOS.CocoaTouch">
      <scenes><scene><objects><viewController id="form" customClass="Form">
      <view key="view" id="root"><rect key="frame" x="0" y="0" width="375" height="667"/>
      <subviews>\(views)</subviews>
      <viewLayoutGuide key="safeArea" id="safe"/><viewLayoutGuide key="keyboard" id="keys"/>
      <constraints>\(constraints)</constraints></view>
      <connections>\(ids.map { #"<outlet property="\#($0)" destination="\#($0)"/>"# }.joined())</connections>
      </viewController></objects></scene></scenes></document>
      """
    let own = ["Main.storyboard": storyboard, "Form.swift": "class Form: \(base) {\n\(members)\n}"]
    return own.merging(others) { _, other in other }
  }

  func report() throws -> CheckReport {
    var options = options
    options.configurations = Configurations(try Configuration(Array(configuration.utf8), limits: InputLimits()))
    return try CheckReport(checking: FilesInMemory(files), options: options)
  }

  func result() throws -> CheckResult {
    let configurations = Configurations(try Configuration(Array(configuration.utf8), limits: InputLimits()))
    return CheckResult(try report(), configurations: configurations, named: [], failOn: .error)
  }

  /// The ids of the screen rules that it breaks.
  func rules() throws -> Set<String> {
    let screenRules = ["field-covered", "lock-out", "button-covered", "undismissable", "near-miss", "unhandled"]
    return Set(try report().diagnostics.map(\.rule)).intersection(screenRules)
  }
}

func element(_ name: String, _ id: String, y: Int, height: Int, _ attributes: String = "", inside: String = "")
  -> String
{
  """
  <!--outlet \(id)--><\(name) id="\(id)" \(attributes)><rect key="frame" x="0" y="\(y)" width="320" height="\(height)"/>\(inside)</\(name)>
  """
}

func field(_ id: String = "email", y: Int, keyboard: String = "default", hasDelegate: Bool = true) -> String {
  let delegate = hasDelegate ? #"<connections><outlet property="delegate" destination="form"/></connections>"# : ""
  return element(
    "textField", id, y: y, height: 34,
    inside: #"<textInputTraits key="textInputTraits" keyboardType="\#(keyboard)"/>\#(delegate)"#)
}

/// Its action is its id with `Tapped`.
func button(_ id: String = "login", title: String = "Log In", y: Int) -> String {
  element(
    "button", id, y: y, height: 44,
    inside: """
      <state key="normal" title="\(title)"/>
      <connections><action selector="\(id)Tapped" destination="form" eventType="touchUpInside"/></connections>
      """)
}

func viewDidLoad(_ body: String) -> String {
  "override func viewDidLoad() {\nsuper.viewDidLoad()\n\(body)\n}\n"
}

/// A live handler in which `height` is the keyboard's. `body` is on line 8 of the controller's file.
func handler(_ body: String) -> String {
  viewDidLoad(
    "NotificationCenter.default.addObserver(self, selector: #selector(show), "
      + "name: UIResponder.keyboardWillShowNotification, object: nil)") + """
      @objc func show(_ note: Notification) {
      let height = (note.userInfo?[UIResponder.keyboardFrameEndUserInfoKey] as! CGRect).height
      \(body)
      }
      """
}
