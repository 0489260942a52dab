import TestSupport

/// Writes the controller of a plan. With a seed it renames things, goes through locals, loops, helpers and
/// extensions, and adds logging.
struct Spelling {
  let plan: SpellingTests.Plan
  private(set) var field = "email"
  private(set) var source = ""
  private let isObjectiveC: Bool
  private var random: SeededGenerator?
  private var methods: [String] = []
  private var extensions: [String] = []
  private var count = 0

  /// Words that a guess from spelling would take a meaning from.
  private static let loadedWords = [
    "log", "Login", "Done", "Keyboard", "Toolbar", "hide", "Search", "Color", "Dismiss", "Safe", "Scroll", "Title",
    "Bottom",
  ]

  var path: String { isObjectiveC ? "Form.m" : "Form.swift" }

  init(_ plan: SpellingTests.Plan, isObjectiveC: Bool, seed: Int?) {
    (self.plan, self.isObjectiveC) = (plan, isObjectiveC)
    random = seed.map(SeededGenerator.init)
    field = name()
    let work = name()
    var setUp = plan.steps.map { line(for: $0) }
    if let lift = plan.lift { setUp += observers(lifting: lift) }
    methods.append(method(work, body: logged(either("Basket.shared.apply()", "[[Basket shared] apply];"))))
    methods.append(method("loginTapped", body: logged(call(work))))
    let onReturn =
      [.resign: either("field.resignFirstResponder()", "[field resignFirstResponder];"), .submit: call(work)][
        plan.onReturn] ?? ""
    let (load, answer) = (setUp.joined(separator: "\n"), logged(onReturn))
    source = either(
      """
      class Form: UIViewController {
      @IBOutlet var \(field): UITextField!
      override func viewDidLoad() {\nsuper.viewDidLoad()\n\(load)\n}
      func textFieldShouldReturn(_ field: UITextField) -> Bool {\n\(answer)\nreturn true\n}
      \(methods.joined(separator: "\n"))
      }
      extension UIView {\n\(extensions.joined(separator: "\n"))\n}
      """,
      """
      @interface Form : UIViewController
      @property IBOutlet UITextField *\(field);
      @end
      @implementation Form
      - (void)viewDidLoad {\n[super viewDidLoad];\n\(load)\n}
      - (BOOL)textFieldShouldReturn:(UITextField *)field {\n\(answer)\nreturn YES;\n}
      \(methods.joined(separator: "\n"))
      @end
      @implementation UIView (Own)\n\(extensions.joined(separator: "\n"))\n@end
      """)
  }

  private func either(_ swift: String, _ objectiveC: String) -> String { isObjectiveC ? objectiveC : swift }
  private func call(_ name: String) -> String { either("\(name)()", "[self \(name)];") }

  private func method(_ name: String, body: String) -> String {
    either("@objc func \(name)() {\n\(body)\n}", "- (void)\(name) {\n\(body)\n}")
  }

  private mutating func roll(_ sides: Int) -> Int { Int((random?.next() ?? 0) % UInt64(sides)) }

  private mutating func name() -> String {
    count += 1
    guard random != nil else { return "part\(count)" }
    return "my" + (0..<2).map { _ in Self.loadedWords[roll(Self.loadedWords.count)] }.joined() + "\(count)"
  }

  private mutating func logged(_ line: String, about view: String = "self") -> String {
    let log = either("print(\"at\", \(view))\n", "NSLog(@\"at %@\", \(view));\n")
    return String(repeating: log, count: roll(3) * 6) + line
  }

  /// Does something to a view, by one of the ways of getting at it. `VIEW` in `line` stands for it.
  private mutating func reaching(_ view: String, type: String = "UIView", _ line: String) -> String {
    let (other, helper) = (name(), name())
    let body = { (name: String) in line.replacing("VIEW", with: name) }
    switch roll(6) {
    case 1: return either("let \(other) = \(view)!\n", "\(type) *\(other) = \(view);\n") + body(other)
    case 2:
      return either("for \(other) in [\(view)] {", "for (\(type) *\(other) in @[\(view)]) {") + "\n\(body(other))\n}"
    case 3:
      let head = either("func \(helper)(_ \(other): \(type))", "- (void)\(helper):(\(type) *)\(other)")
      methods.append("\(head) {\n\(logged(body(other), about: other))\n}")
      return either("\(helper)(\(view))", "[self \(helper):\(view)];")
    case 4 where !line.contains("self") && !line.contains("height") && type == "UIView":
      extensions.append(method(helper, body: body("self")))
      return either("\(view).\(helper)()", "[\(view) \(helper)];")
    case 5:
      return either("UIView.animate(withDuration: 1) {", "[UIView animateWithDuration:1 animations:^{")
        + "\n\(body(view))\n" + either("}", "}];")
    default: return logged(body(view), about: view)
    }
  }

  private mutating func line(for step: SpellingTests.Plan.Step) -> String {
    let own = isObjectiveC && roll(2) == 1 ? "_\(field)" : "self.\(field)"
    switch step {
    case .tint:
      return reaching(own, either("VIEW.backgroundColor = .green", "VIEW.backgroundColor = [UIColor greenColor];"))
    case .hide: return reaching(own, either("VIEW.isHidden = true", "[VIEW setHidden:YES];"))
    case .raise:
      return reaching(
        own,
        either(
          "VIEW.transform = CGAffineTransform(translationX: 0, y: -60)",
          "VIEW.transform = CGAffineTransformMakeTranslation(0, -60);"))
    case .moveUp:
      return reaching(own, either("VIEW.center.y -= 40", "VIEW.frame = CGRectOffset([VIEW frame], 0, -40);"))
    case .usePad:
      return reaching(
        own, type: "UITextField",
        either("VIEW.keyboardType = .numberPad", "VIEW.keyboardType = UIKeyboardTypeNumberPad;"))
    case .dismissOnTap:
      let action = name()
      methods.append(
        method(action, body: reaching("self.view", either("VIEW.endEditing(true)", "[VIEW endEditing:YES];"))))
      return either(
        "view.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(\(action))))",
        "[self.view addGestureRecognizer:[[UITapGestureRecognizer alloc] initWithTarget:self action:@selector(\(action))]];"
      )
    }
  }

  private mutating func observers(lifting part: Double) -> [String] {
    [("Show", "-height * \(part)"), ("Hide", "0")].map { change, value in
      let action = name()
      let body = reaching(
        "self.view",
        either("VIEW.frame.origin.y = \(value)", "CGRect r = VIEW.frame; r.origin.y = \(value); VIEW.frame = r;")
          .replacing("height", with: "self.height"))
      methods.append(
        either(
          """
          @objc func \(action)(_ note: Notification) {
          height = (note.userInfo![UIResponder.keyboardFrameEndUserInfoKey] as! CGRect).height
          \(body)
          }
          \(change == "Show" ? "var height: CGFloat = 0" : "")
          """,
          """
          - (void)\(action):(NSNotification *)note {
          self.height = [note.userInfo[UIKeyboardFrameEndUserInfoKey] CGRectValue].size.height;
          \(body)
          }
          \(change == "Show" ? "@end\n@interface Form ()\n@property CGFloat height;\n@end\n@implementation Form" : "")
          """))
      return either(
        "NotificationCenter.default.addObserver(self, selector: #selector(\(action)), name: UIResponder.keyboardWill\(change)Notification, object: nil)",
        "[[NSNotificationCenter defaultCenter] addObserver:self selector:@selector(\(action):) name:UIKeyboardWill\(change)Notification object:nil];"
      )
    }
  }
}
