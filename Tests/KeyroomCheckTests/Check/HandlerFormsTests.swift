import KeyroomCheck
import Testing

/// Every way of writing a handler lifts the field, which needs 187 points, by 100.
@Suite struct HandlerFormsTests {
  private static let height = "(note.userInfo![UIKeyboardFrameEndUserInfoKey] as! CGRect).height"
  private static let lift = "frame.origin.y = 160 - \(height)"

  @Test(arguments: [
    // A block, with Swift 3's names.
    """
    class Form: UIViewController {
      override func viewWillAppear(_ animated: Bool) {
        center.addObserver(forName: .UIKeyboardWillShow, object: nil, queue: nil) { [weak self] note in self?.view.\(lift) }
      }
    }
    """,
    // A selector in a string, with Swift 2's names, and a subclass that overrides the handler.
    """
    class Base: UIViewController {
      override func viewDidLoad() { center.addObserver(self, selector: "up:", name: UIKeyboardWillShowNotification, object: nil) }
      func up(note: NSNotification) {}
    }
    class Form: Base { override func up(note: NSNotification) { view.\(lift) } }
    """,
    // A protocol's extension, with its own name for the view.
    """
    protocol Lifting { var lifted: UIView { get } }
    extension Lifting where Self: UIViewController {
      func watch() { center.addObserver(forName: .UIKeyboardWillShow, object: nil, queue: nil, using: lift) }
      func lift(_ note: Notification) { lifted.\(lift) }
    }
    class Form: UIViewController, Lifting {
      var lifted: UIView { view }
      override func viewDidLoad() { watch() }
    }
    """,
    // A helper object, and a wrapper of the notification.
    """
    struct Info { let size: CGFloat; init?(_ note: Notification) { size = \(height) } }
    class Avoider {
      let target: UIView
      init(moving target: UIView) { self.target = target }
      func start() { center.addObserver(self, selector: #selector(up), name: .UIKeyboardWillShow, object: nil) }
      @objc func up(_ note: Notification) { if let info = Info(note) { target.frame.origin.y = 160 - info.size } }
    }
    class Form: UIViewController {
      var avoider: Avoider?
      override func viewDidLoad() { avoider = Avoider(moving: view) }
      override func viewDidAppear(_ animated: Bool) { avoider?.start() }
    }
    """,
    // Combine.
    """
    class Form: UIViewController {
      override func viewDidLoad() {
        center.publisher(for: UIResponder.keyboardWillShowNotification).map { note in \(height) }
          .receive(on: RunLoop.main).sink { self.view.frame.origin.y = 160 - $0 }.store(in: &bag)
      }
    }
    """,
    // An extension of UIView, a loop over names, and a key as a string.
    """
    extension UIView {
      func follow() {
        for (name, action) in [UIResponder.keyboardWillShowNotification: #selector(up)] {
          center.addObserver(self, selector: action, name: name, object: nil)
        }
      }
      @objc func up(_ note: Notification) {
        frame.origin.y = 160 - (note.userInfo?["UIKeyboardFrameEndUserInfoKey"] as! NSValue).cgRectValue.height
      }
    }
    class Form: UIViewController { override func viewDidLoad() { view.follow() } }
    """,
    // The height is kept for the next layout pass, which a deferred block asks for.
    """
    class Form: UIViewController {
      var room: CGFloat = 0
      override func viewDidLoad() { center.addObserver(self, selector: #selector(up), name: .UIKeyboardWillShow, object: nil) }
      @objc func up(_ note: Notification) {
        defer { view.setNeedsLayout() }
        room = \(height) - 160
      }
      override func viewDidLayoutSubviews() { view.frame.origin.y = -room }
    }
    """,
  ])
  func aHandlerIsRunHoweverItIsRegistered(source: String) throws {
    let report = try SampleApp(field(y: 560)).with(\.others, ["Form.swift": source]).report()
    let found = try #require(report.diagnostics.first { $0.rule == "field-covered" })
    #expect(found.message.hasSuffix("lifts it by 100 points, and the field needs 187."))
  }

  @Test func aHelperThatIsNeverStartedIsNoHandling() throws {
    let source = """
      class Avoider {
        func start() { center.addObserver(self, selector: #selector(up), name: .UIKeyboardWillShow, object: nil) }
      }
      class Form: UIViewController {
        var avoider: Avoider?
        override func viewDidLoad() { avoider = Avoider() }
      }
      """
    let report = try SampleApp(field(y: 560)).with(\.others, ["Form.swift": source]).report()
    #expect(report.diagnostics.map(\.rule) == ["field-covered", "never-registered"])
  }

  @Test(arguments: [
    "RxKeyboard.instance.visibleHeight.drive(x)", "Typist.shared.on(event: .willShow) { self.lift($0) }.start()",
  ])
  func aLibraryWithNoModelIsHandlingThatIsNotKnown(code: String) throws {
    let members = viewDidLoad(code) + "func lift(_ options: Options) { view.frame.origin.y = -options.endFrame.height }"
    let report = try SampleApp(field(y: 560), members: members).report()
    #expect(report.diagnostics.map(\.rule) == ["not-checked"])
  }
}
