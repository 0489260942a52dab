import KeyroomSyntax
import Testing

struct IndexTests {
  static let swift = """
    import UIKit
    // keyroom:ignore accumulates shown once
    @MainActor @objc(LegacyLogin) final class Login<T: Model>: Base, Lifting where T: Equatable {
      @IBOutlet private(set) weak var list: UIScrollView! { didSet { style() } }
      lazy var helper = Helper(
        list: list)
      let low = 1, high = 2
      var gap: CGFloat { 8 }
      class func make() -> Self { fatalError() }
      override func viewDidLoad() { super.viewDidLoad(); helper.start(); lift(by: gap) }
      enum Sizes { case `class`, small; static let bar = 44 }
      deinit {}
    }
    extension Login: UITextFieldDelegate { func style() {} }
    protocol Lifting: class { func lift(by: CGFloat) }
    extension Lifting { func lift(by height: CGFloat, animated: Bool = true) {} }
    """
  static let objectiveC = """
    #import <UIKit/UIKit.h>
    #define kGap (4 + 4) // points
    NS_ASSUME_NONNULL_BEGIN
    @protocol Later;
    static const CGFloat kHeight = 216;
    @interface Base : UITableViewController <One, Two> { IBOutlet UITextField *_name, *_mail; }
    @property (nonatomic, weak) IBOutlet NSLayoutConstraint *bottom NS_REFINED_FOR_SWIFT;
    - (void)viewDidLoad;
    @end
    @implementation Base
    @synthesize bottom;
    - (void)viewDidLoad; { }
    - (IBAction)move:(CGFloat)y animated:(BOOL)animated { }
    @end
    @implementation Helper
    + (instancetype)shared { return nil; }
    - (void)start { }
    @end
    """

  let index: SourceIndex
  let login: SourceType

  private static func index(_ texts: KeyValuePairs<String, String>) throws -> SourceIndex {
    SourceIndex(
      files: try texts.map { try SourceFile(text: $1, path: $0) },
      outsideSuperclasses: ["UITableViewController": "UIViewController", "UIViewController": "UIResponder"])
  }

  init() throws {
    index = try Self.index(["A.swift": Self.swift, "B.m": Self.objectiveC])
    login = try #require(index.type(named: "Login"))
  }

  @Test func gathersATypeFromItsDeclarations() {
    #expect(index.types.map(\.name) == ["Base", "Helper", "Lifting", "Login", "Login.Sizes"])
    #expect(login.methods.map(\.name) == ["make", "viewDidLoad", "deinit", "style"])
    #expect(login.properties.map(\.type?.text) == ["UIScrollView?", nil, nil, nil, "CGFloat"])
    #expect(index.type(named: "LegacyLogin") === login)
    #expect(index.type(named: "Shop.Login") === login)
    #expect(index.files.flatMap(\.imports) == ["UIKit", "UIKit/UIKit.h"])
    #expect(index.files[1].globals.map { $0.initialValue?.statements.text } == ["(4 + 4)", "216"])
  }

  @Test func followsInheritanceAcrossLanguages() {
    #expect(index.superclasses(of: login).prefix(3) == ["Base", "UITableViewController", "UIViewController"])
    #expect(index.lineage(of: login).map(\.name) == ["Login", "Base", "Lifting"])
    #expect(index.inherits(login, from: "Two"))
    #expect(index.subclasses(of: index.types[0]).map(\.name) == ["Login"])
    #expect(["mail", "bottom"].allSatisfy { index.types[0].properties(named: $0).first?.isOutlet == true })
    #expect(login.properties(named: "bottom").isEmpty)
  }

  @Test func followsAliases() throws {
    let index = try Self.index([
      "A.swift": """
      typealias Screen = UIKit.UITableViewController
      enum Kit { class Form: Screen {}; typealias Base = Form }
      typealias Parent = Kit.Base
      class Login: Parent {}
      extension Parent { func lift() {} }
      typealias Loop = Pool
      typealias Pool = Loop
      """,
      "B.h": "typedef Login Entry;",
    ])
    let (login, form) = (try #require(index.type(named: "Entry")), try #require(index.type(named: "Base", from: "Kit")))
    #expect(index.superclasses(of: login) == ["Kit.Form", "UITableViewController", "UIViewController", "UIResponder"])
    #expect(index.subclasses(of: form).map(\.name) == ["Login"])
    #expect(form.methods.map(\.name) == ["lift"])
    #expect(index.inherits(login, from: "Screen"))
    #expect(index.type(named: "Loop") == nil)
  }

  @Test func findsWordsWithoutParsing() throws {
    let body = try #require(login.methods(named: "viewDidLoad").first?.body)
    #expect(body.words == ["super", "viewDidLoad", "helper", "start", "lift", "by", "gap"])
    #expect(body.size == 18 && body.mentions("gap") && !body.mentions("style"))
    #expect(index.files(mentioning: "kHeight").map(\.path) == ["B.m"])
    #expect(login.mentions("style") && !index.isMentioned("points"))
  }

  @Test func answersManyThreadsAtOnce() async {
    await withTaskGroup(of: [String].self) { group in
      for _ in 0..<16 {
        group.addTask { index.lineage(of: login).flatMap { $0.methods(named: "viewDidLoad") }.flatMap(\.calls) }
      }
      for await calls in group { #expect(calls == ["viewDidLoad", "start", "lift"]) }
    }
  }

  @Test func keepsIgnoreComments() {
    #expect(index.ignores.map { [$0.rule, $0.reason, $0.type] } == [["accumulates", "shown once", "Login"]])
  }

  @Test func aCircleOfSuperclassesEnds() throws {
    let index = try Self.index(["A.swift": "class A: B {}\nclass B: A {}"])
    #expect(index.superclasses(of: index.types[0]) == ["B"])
  }
}

extension KeyroomSyntax.Method {
  fileprivate var calls: [String] { body?.statements.expressions.compactMap(\.call?.name) ?? [] }
}
