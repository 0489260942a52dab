import Testing

/// Each row is a method's body and what it returns, world by world. The flags `a`, `b` and `c` are unknown.
struct ObjectiveCTests {
  private static let types = """
    #define GAP 8
    #define TWICE(x) ((x) * 2)
    typedef NS_ENUM(NSInteger, Place) { First, Second = 4, Third };
    static const CGFloat kMargin = GAP * 2;
    static int triple(int x) { return x * 3; }
    @interface Box : NSObject { int _calls; }
    @property int size, depth, width;
    @property NSMutableArray *items;
    @end
    @implementation Box
    @synthesize depth = storedDepth;
    + (NSString *)kind { return @"class"; }
    - (NSString *)kind { return @"instance"; }
    - (instancetype)initWithSize:(int)size { if ((self = [super init])) { _size = size; } return self; }
    - (int)area { return _size * self.size; }
    - (int)rawDepth { return storedDepth; }
    - (int)count { _calls++; return _calls; }
    - (void)setWidth:(int)width { _width = width + 1; }
    @end
    @interface Cube : Box
    @end
    @implementation Cube
    - (int)area { return [super area] * 6; }
    @end
    """

  @Test(arguments: [
    ("int x = 1; { int x = 2; x++; } return x;", "1"),
    ("int s = 0; for (int i = 0; i < 4; i++) { if (i == 1) continue; s += i; } return s;", "5"),
    ("int s = 0; for (int i = 0; i < 4; i++) { if (a && i == 1) break; s += 2; } return s;", "2 | 8"),
    ("int i = 9; do { i++; } while (i < 5); return i;", "10"),
    ("int s = 0; switch (2) { case 1: s += 1; default: s += 2; break; case 2: s += 4; } return s;", "4"),
    ("int s = 0; switch (7) { case 1: s += 1; default: s += 2; case 2: s += 4; break; case 3: s = 0; } return s;", "6"),
    ("int s = 0; switch (a ? 1 : 3) { case 1: case 2: s = 5; break; } return s;", "5 | 0"),
    ("__block int n = 1; void (^add)(int) = ^(int more) { n += more; }; add(2); return n;", "3"),
    ("int s = 0; @try { s = 1; } @finally { s += 2; } return s;", "3"),
    ("int half = 7 / 2; return @[half, (int)2.9, 0 ?: 4];", "[3, 2, 4]"),
    ("return @[GAP, TWICE(1 + 2), Second, Third, kMargin, triple(2)];", "[8, 6, 4, 5, 16, 6]"),
  ])
  func flow(body: String, expected: String) throws {
    #expect(try Source.objectiveC(body, beside: Self.types).outcomes == expected)
  }

  @Test(arguments: [
    ("int s = 0; for (NSNumber *n in @[@1, @2]) s += n.intValue; return s;", "3"),
    (#"NSDictionary *d = @{@"x": @1}; for (NSString *key in d) return @[key, d[key]];"#, "[x, 1]"),
    ("NSMutableArray *l = [@[] mutableCopy]; [l addObject:@1]; return @[[l count], [l objectAtIndex:0]];", "[1, 1]"),
    ("NSMutableArray *l = [@[@2] mutableCopy]; [l insertObject:@1 atIndex:0]; return l;", "[1, 2]"),
    ("Box *o = [Box new]; o.items = [@[] mutableCopy]; [[o items] addObject:@1]; return o.items;", "[1]"),
  ])
  func collections(body: String, expected: String) throws {
    #expect(try Source.objectiveC(body, beside: Self.types).outcomes == expected)
  }

  @Test(arguments: [
    ("Box *o = [[Box alloc] initWithSize:3]; return @[o.size, [o size], [o area]];", "[3, 3, 9]"),
    ("Box *o = [Box new]; [o setSize:2]; o.size += 1; return o.size;", "3"),
    ("Box *o = [Box new]; o.depth = 4; return [o rawDepth];", "4"),
    ("Box *o = [Box new]; o.width = 4; return o.width;", "5"),
    ("Box *o = [Box new]; [o count]; return [o count];", "2"),
    ("Box *o = nil; o.size = 3; return @[[o area] + 1, !o];", "[1, true]"),
    ("Box *o = a ? [[Box alloc] initWithSize:2] : nil; return [o area] + 1;", "5 | 1"),
    ("return [[[Cube alloc] initWithSize:2] area];", "24"),
    ("return @[[Box kind], [[Box new] kind]];", "[class, instance]"),
    ("return @[[[Cube new] isKindOfClass:[Box class]], [[Box new] isKindOfClass:[Cube class]]];", "[true, false]"),
  ])
  func objects(body: String, expected: String) throws {
    #expect(try Source.objectiveC(body, beside: Self.types).outcomes == expected)
  }
}
