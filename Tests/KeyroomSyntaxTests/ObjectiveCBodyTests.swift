import KeyroomSyntax
import Testing

struct ObjectiveCBodyTests {
  private func text(of source: String) throws -> String? {
    try SourceFile(text: "void f(void) {\n\(source)\n}", path: "A.m").functions.first?.body?.statements.text
  }

  @Test(arguments: [
    ("[self.view endEditing:YES];", "self.view.endEditing(true)"),
    ("CGRect r = [[n userInfo][Key] CGRectValue];", "let r: CGRect = n.userInfo()[Key].CGRectValue()"),
    ("[c add:self selector:@selector(show:) object:nil];", "c.add(self, selector: #show, object: nil)"),
    ("UIView *a = (UIView *)b, *c;", "let a: UIView? = (b as UIView?); let c: UIView?"),
    ("y=-1.5f*(CGFloat)h + (kGap) - 010;", "<y = ((((- 1.5) * (h as CGFloat)) + kGap) - 8)>"),
    ("[V run:^(BOOL done){ self->_y++; }];", "V.run({done|<self._y += 1>})"),
    ("__weak typeof(self) w = self; void (^go)(void) = ^(void){ f(); };", "let w: id? = self; let go: _? = {|f()}"),
    ("NSArray<NSSet<A *>*> *a = @[@\"x\" \"y\", @1, @(b)];", "let a: NSArray<NSSet<A?>?>? = ['xy', 1, b]"),
    ("f(@{}, @{k: @-1}, @[]);", "f([:], [k: (- 1)], [])"),
    ("x = (Insets){ .top = 1 }; int a[] = { 1, 2 };", "<x = ((top: 1) as Insets)>; let a: Array<int> = [1, 2]"),
    ("x = a & b == c | d << 1 + e;", "<x = ((a & (b == c)) | (d << (1 + e)))>"),
    ("x = a ?: ({ int b = 1; b; });", "<x = (a ?? value {let b: int = 1; b})>"),
    ("[[NSSet<A *> alloc] initWith:(node) b];", "NSSet.alloc().initWith((b as node))"),
    ("f(HOST @\"/a\" \\\n @\"b\", sizeof c, [(d) e]);", "f(text(HOST, '/ab'), sizeof(c), d.e())"),
    ("x = (node) [(A *)(b.c) d];", "<x = ((b.c as A?).d() as node)>"),
    ("[a b:(Gap) c:sizeof(unsigned int)];", "a.b(Gap, c: sizeof(int))"),
    ("[S format:@\"%d\", a, b];", "S.format('%d', a, b)"),
  ])
  func readsExpressions(source: String, expected: String) throws {
    #expect(try text(of: source) == expected)
  }

  @Test(arguments: [
    ("if (a) [b c]; else y = .5;", "if a {b.c()} {<y = 0.5>}"),
    ("if (@available(iOS 11.0, *)) return;", "if #available(iOS: 11.0) {return} {}"),
    (
      "switch (a) { case B: case C: f(); case D: { break; } default: g(); }",
      "switch a case ~B, ~C:{f(); fallthrough} case ~D:{do {break}} case :{g()}"
    ),
    ("for (UIView *v in all) { continue; }", "for let v in all {continue}"),
    ("for (int i = 0; i < n; ++i, j--) f();", "do {let i: int = 0; while (i < n) step <i += 1>; <j -= 1> {f()}}"),
    ("for (;;) {} while (a) b(); do { c(); } while (0);", "while _ {}; while a {b()}; repeat 0 {c()}"),
    (
      "@try { @throw a; } @catch (E *e) { b(); } @finally { c(); }", "do {defer {c()}; throw a} catch let e as E?:{b()}"
    ),
    ("@synchronized (self) { a(); }", "do {a()}"),
    ("@weakify(self)\nWEAK_SELF\n[a b];", "WEAK_SELF; a.b()"),
    ("goto end; end: f();", "UNREADABLE(); end: f()"),
  ])
  func readsStatements(source: String, expected: String) throws {
    #expect(try text(of: source) == expected)
  }
}
