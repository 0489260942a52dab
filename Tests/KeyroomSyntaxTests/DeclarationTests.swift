import KeyroomSyntax
import Testing

struct DeclarationTests {
  @Test func readsSwiftsMembers() throws {
    let text = """
      enum Gap: Int {
        case small = 4, large
        indirect case both(Gap, Gap)
        typealias Pair = Kit.Pair<Int>
        @objc(tapped:) func tap(_ a: inout [Int], b: Set<A>? = Pair<A, B>(), c: Int...) async -> UIKit.UIView! { a }
        subscript(row: Int, in part: Int) -> Int { get { row } set { fail() } }
        static func == (a: Gap, b: Gap) -> Bool { true }
      }
      """
    let file = try SourceFile(text: text, path: "A.swift")
    let type = try #require(SourceIndex(files: [file]).type(named: "Gap"))
    #expect(type.cases.map { "\($0.name) \($0.rawValue?.statements.text ?? "-")" } == ["small 4", "large -", "both -"])
    #expect(
      type.methods.map(\.signature) == [
        "tap(_ a: inout Array<Int>, b b: Set<A>? = Pair(), c c: Int...) -> UIView?",
        "subscript(_ row: Int, in part: Int) -> Int", "==(_ a: Gap, _ b: Gap) -> Bool",
      ])
    #expect(type.methods.map(\.body?.statements.text) == ["a", "row", "true"])
    #expect(type.methods(named: "tapped").map(\.name) == ["tap"])
    #expect(file.aliases == ["Gap.Pair": "Kit.Pair"])
  }

  @Test func readsSwiftsProperties() throws {
    let text = """
      private(set) var a = 1 { willSet { f(newValue) } didSet(old) { g(old) } }
      var b: Int { @inline(__always) get { set.count } nonmutating set(value) { h(value) } }
      var c, d: (() -> Void)?
      let (e, _, f) = three()
      var g: Int { set.count }
      """
    let all = try SourceFile(text: text, path: "A.swift").globals
    #expect(all.map(\.name) == ["a", "b", "c", "d", "e", "f", "g"])
    #expect(all[0].modifiers == ["private(set)"])
    #expect([all[0].willSet, all[0].didSet, all[1].setter].map(\.?.parameter) == ["newValue", "old", "value"])
    #expect([all[0].didSet, all[1].setter].map(\.?.body.statements.text) == ["g(old)", "h(value)"])
    #expect(all.compactMap(\.getter?.statements.text) == ["set.count", "set.count"])
    #expect(all.compactMap(\.type?.text) == ["Int", "_?", "_?", "Int"])
    #expect(all.compactMap(\.initialValue?.statements.text) == ["1", "three().0", "three().2"])
  }

  @Test func readsCsDeclarations() throws {
    let text = """
      #define kGap kUnit * kScale
      #define LIFT(view, ...) [view lift:1, ##__VA_ARGS__]
      NS_ASSUME_NONNULL_BEGIN
      typedef NS_ENUM(NSInteger, Side) { Top, Left, Low = 1 << 2, Right NS_SWIFT_NAME(right), Last };
      typedef enum { Off } Mode;
      typedef void (^Done)(BOOL);
      extern NSString *const Elsewhere;
      static BOOL isUp;
      static const CGSize kSize = { 1, 2 };
      static inline CGFloat half(CGFloat whole) { return whole / 2; }
      """
    let file = try SourceFile(text: text, path: "A.m")
    #expect(
      file.globals.map { "\($0.name) \($0.type?.text ?? "-") \($0.initialValue?.statements.text ?? "-")" } == [
        "kGap - (kUnit * kScale)", "Top Side 0", "Left Side 1", "Low Side (1 << 2)", "Right Side (Low + 1)",
        "Last Side (Low + 2)", "Off Mode 0", "isUp BOOL -", "kSize CGSize [1, 2]",
      ])
    #expect(file.globals[0].modifiers == ["let", "macro", "private"])
    #expect(
      file.functions.map(\.signature) == ["LIFT(_ view: , _ __VA_ARGS__: ...)", "half(_ whole: CGFloat) -> CGFloat"])
    #expect(file.functions[0].modifiers == ["macro"])
    #expect(file.functions[0].body?.statements.text == "view.lift(1, __VA_ARGS__)")
    #expect(file.aliases.isEmpty)
  }

  @Test(arguments: ["A.h", "A.m"])
  func readsObjectiveCsMembers(path: String) throws {
    let text = """
      @interface A : B { UIView *list; }
      @property (strong) IBOutletCollection(UITextField) NSArray *fields;
      @property (class) id<Lifting> helper;
      @end
      @implementation A
      @synthesize fields = _fields, table = list;
      - (nullable UIView *)find:(BOOL *)stop done:(void (^)(BOOL))done { return nil; }
      @end
      """
    let type = try #require(SourceIndex(files: [try SourceFile(text: text, path: path)]).type(named: "A"))
    let fields = try #require(type.properties(named: "fields").first)
    #expect(fields.type?.text == "Array<UITextField?>?")
    #expect(fields.modifiers == (path == "A.h" ? ["IBOutlet"] : ["IBOutlet", "private"]))
    #expect(type.properties(named: "helper").map { $0.modifiers.contains("static") } == [true])
    #expect(type.properties(named: "list").first?.setter?.body.statements.text == "<_table = newValue>")
    #expect(type.methods.map(\.signature) == ["find(_ stop: BOOL, done done: _?) -> UIView?"])
  }
}
