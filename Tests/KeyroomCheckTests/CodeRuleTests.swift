import KeyroomCheck
import KeyroomProjects
import Testing

/// The cases of the code rules that need several types, or a storyboard.
struct CodeRuleTests {
  static let base = """
    class Base: UIViewController {
      @IBOutlet var list: UIScrollView?
      override func viewDidLoad() {
        center.addObserver(self, selector: #selector(up), name: UIResponder.keyboardWillShowNotification, object: nil)
        center.addObserver(self, selector: #selector(down), name: UIResponder.keyboardWillHideNotification, object: nil)
      }
      @objc func up(_ note: Notification) {
        list?.contentInset.bottom = (note.userInfo![UIResponder.keyboardFrameEndUserInfoKey] as! CGRect).height
      }
      @objc func down() { list?.contentInset = .zero }
    }
    """

  /// A scroll view whose bottom is tied to the item `bottom`.
  static func storyboard(outlet: String, bottom: String) -> String {
    """
    <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" targetRuntime="iOS.CocoaTouch" useSafeAreas="YES">
      <scenes><scene><objects><viewController id="form" customClass="Form">
        <view key="view" id="root">
          <rect key="frame" x="0" y="0" width="375" height="667"/>
          <subviews><scrollView id="scroll" translatesAutoresizingMaskIntoConstraints="NO"><rect key="frame" x="0" y="0" width="375" height="667"/></scrollView></subviews>
          <viewLayoutGuide key="safeArea" id="safe"/>
          <constraints>
            <constraint firstItem="scroll" firstAttribute="bottom" secondItem="\(bottom)" secondAttribute="bottom" id="c"/>
          </constraints>
        </view>
        <connections><outlet property="\(outlet)" destination="scroll"/></connections>
      </viewController></objects></scene></scenes>
    </document>
    """
  }

  func warnings(_ files: [String: String]) throws -> [String] {
    try CheckReport(checking: FilesInMemory(files), options: CheckOptions()).diagnostics
      .filter { $0.severity == .warning || $0.rule == "safe-area-twice" }.map {
        "\($0.rule) \($0.scene) \($0.file):\($0.line ?? 0)"
      }
  }

  @Test(arguments: [
    ("list", "safe", []), ("list", "root", ["safe-area-twice Base Base.swift:8"]),
    ("other", "root", ["never-registered Form Form.swift:1"]),
  ])
  func followsAnOutletIntoTheScene(outlet: String, bottom: String, expected: [String]) throws {
    let files = [
      "Base.swift": Self.base, "Form.swift": "class Form: Base { @IBOutlet var name: UITextField! }",
      "Main.storyboard": Self.storyboard(outlet: outlet, bottom: bottom),
    ]
    #expect(try warnings(files) == expected)
  }

  @Test(arguments: [#"<textView id="text" editable="NO"/>"#, #"<textField id="text" enabled="NO"/>"#])
  func aScreenThatOnlyShowsTextNeedsNoOutletForTheHandler(text: String) throws {
    let files = [
      "Base.swift": Self.base, "Form.swift": "class Form: Base { @IBOutlet var terms: UITextView! }",
      "Main.storyboard": Self.storyboard(outlet: "other", bottom: "root")
        .replacing("</subviews>", with: text + "</subviews>"),
    ]
    #expect(try warnings(files) == [])
  }

  @Test(arguments: [("", Diagnostic.Severity.note), ("; list?.contentOffset.y = 300", .warning)])
  func aDoubledInsetIsANoteUnlessTheHandlerScrollsIntoIt(more: String, severity: Diagnostic.Severity) throws {
    let files = [
      "Base.swift": Self.base.replacing(#/contentInset.bottom = .*/#) { $0.output + more },
      "Form.swift": "class Form: Base { @IBOutlet var name: UITextField! }",
      "Main.storyboard": Self.storyboard(outlet: "list", bottom: "root"),
    ]
    let found = try CheckReport(checking: FilesInMemory(files), options: CheckOptions()).diagnostics
    #expect(found.filter { $0.rule == "safe-area-twice" }.map(\.severity) == [severity])
  }

  @Test(arguments: [("curve-not-shifted", Diagnostic.Severity.note), ("safe-area-twice", .warning)])
  func aGapIsAWarningAndACurveANote(id: String, severity: Diagnostic.Severity) throws {
    for example in try #require(Rules.named(id)).triggeringExamples {
      let found = try CheckReport(checking: FilesInMemory(example.files), options: example.options).diagnostics
      #expect(found.filter { $0.rule == id }.map(\.severity) == [severity])
    }
  }

  @Test(arguments: [("8", []), ("height", ["not-restored Form Form.swift:4"])])
  func aHelperTellsOneDelegateOfTheShowAndTheHide(resting: String, expected: [String]) throws {
    let helper = """
      protocol Listener: AnyObject { func keyboard(isUp: Bool, height: CGFloat) }
      class Watcher {
        weak var delegate: Listener?
        init() {
          center.addObserver(self, selector: #selector(up), name: UIResponder.keyboardWillShowNotification, object: nil)
          center.addObserver(self, selector: #selector(down), name: UIResponder.keyboardWillHideNotification, object: nil)
        }
        func height(_ note: Notification) -> CGFloat {
          (note.userInfo![UIResponder.keyboardFrameEndUserInfoKey] as! CGRect).height
        }
        @objc func up(_ note: Notification) { delegate?.keyboard(isUp: true, height: height(note)) }
        @objc func down(_ note: Notification) { delegate?.keyboard(isUp: false, height: height(note)) }
      }
      """
    let form = """
      class Form: UIViewController, Listener {
        @IBOutlet var bottom: NSLayoutConstraint?
        func keyboard(isUp: Bool, height: CGFloat) {
          bottom?.constant = isUp ? height : \(resting)
        }
      }
      """
    #expect(try warnings(["Watcher.swift": helper, "Form.swift": form]) == expected)
  }

  @Test func aSharedLineIsReportedOnce() throws {
    let files = [
      "Base.swift": Self.base.replacing("End", with: "Begin"), "A.swift": "class A: Base {}\nclass B: Base {}",
    ]
    #expect(try warnings(files) == ["begin-frame Base Base.swift:8"])
  }

  @Test func anOverrideCanLoseTheObservers() throws {
    let form = "class Form: Base {\n@IBOutlet var name: UITextField!\noverride func viewDidLoad() { style() }\n}"
    #expect(try warnings(["Base.swift": Self.base, "Form.swift": form]) == ["never-registered Form Form.swift:3"])
  }
}
