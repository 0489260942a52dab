/// A cursor over tokens. The grammar is in its extensions.
///
/// It never goes back, and it reads each pair of brackets within their bounds. So time is linear, and what it can't
/// read costs no more than the rest of those brackets.
struct Parser {
  let list: TokenList
  var position: Int
  private(set) var end: Int
  /// False in the condition of an `if`, where `{` starts the body.
  var allowsTrailingClosure = true
  /// What is left of a token such as `>>?` once its first `>` has closed some generic arguments.
  var restOfOperator: Substring = ""
  var openGenerics = 0
  private var depth = 0
  /// At least the height of the tallest tree that was built at this depth.
  private var height = 0

  /// Syntax trees are walked by recursion, so a part that is taller than this is unreadable.
  static var maxHeight: Int { 160 }
  /// How far to look for the end of generic arguments, or of the words that start a declaration in C.
  static var maxLookahead: Int { 80 }

  init(_ list: TokenList, range: Range<Int>? = nil) {
    self.list = list
    position = range?.lowerBound ?? 0
    end = range?.upperBound ?? list.tokens.count
  }

  var isSwift: Bool { list.language == .swift }
  var isAtEnd: Bool { position >= end }
  var token: Token { token(at: position) }
  var kind: Token.Kind { token.kind }
  var text: String { text(at: position) }
  /// The text, or nothing for a word in backticks.
  var keyword: String { token.isEscaped ? "" : text }
  var next: String { text(at: position + 1) }
  var line: Int { Int(token.line) }
  var place: SourceLine { SourceLine(file: list.path, line: line) }
  /// The line of the token that was passed last.
  var lastLine: Int { position > 0 ? Int(list.tokens[min(position, end) - 1].line) : 1 }

  func token(at index: Int) -> Token {
    if index < end, index >= 0 { return list.tokens[index] }
    return Token(spelling: 0, line: Int32(lastLine), kind: .end, followsSpace: true, startsLine: true)
  }

  func text(at index: Int) -> String {
    index < end && index >= 0 ? list.spellings[Int(list.tokens[index].spelling)] : ""
  }

  /// The index after the token at `index`, or after the brackets that it opens.
  func index(after index: Int) -> Int {
    let token = token(at: index)
    return min(end, (token.kind == .opening ? Int(token.partner) : index) + 1)
  }

  /// Passes a token, or a pair of brackets with all that they hold.
  mutating func skip() { position = index(after: position) }

  mutating func skip(past stop: String) {
    while !isAtEnd, !take(stop) { skip() }
  }

  mutating func skipRestOfLine() {
    repeat { skip() } while !token.startsLine && text != ";"
  }

  @discardableResult mutating func take(_ wanted: String) -> Bool {
    guard text == wanted, !token.isEscaped else { return false }
    skip()
    return true
  }

  mutating func takeWord() -> String? {
    guard kind == .word else { return nil }
    defer { position += 1 }
    return text
  }

  /// Runs `read` on what the brackets here hold, and passes them.
  mutating func inBrackets<Result>(_ read: (inout Parser) -> Result) -> Result {
    let outer = (end: end, after: index(after: position), allows: allowsTrailingClosure)
    (position, end) = kind == .opening ? (position + 1, Int(token.partner)) : (position, position)
    allowsTrailingClosure = true
    defer { (end, position, allowsTrailingClosure) = outer }
    return read(&self)
  }

  /// Runs `read` at the start of each item of the list in the brackets here.
  mutating func items<Item>(_ read: (inout Parser) -> Item?) -> [Item] {
    inBrackets { parser in
      var items: [Item] = []
      while !parser.isAtEnd {
        if let item = read(&parser) { items.append(item) }
        parser.skip(past: ",")
      }
      return items
    }
  }

  /// What the brackets here hold, unparsed. Passes them.
  mutating func bracketedCode() -> Code {
    inBrackets { $0.code(from: $0.position, to: $0.end) }
  }

  func code(from start: Int, to end: Int, as role: Code.Role = .body, parsed: [Statement]? = nil) -> Code {
    let place = SourceLine(file: list.path, line: Int(token(at: start).line))
    return Code(list, range: start..<end, as: role, parsed: parsed, at: place)
  }

  /// The value that runs up to the next `,` or `;`, unparsed. Passes it.
  mutating func listedValue() -> Code {
    let start = position
    while !isAtEnd, text != ",", text != ";", text != "@end" { skipTokenOrGenerics() }
    return code(from: start, to: position, as: .value)
  }

  /// Reads a subtree. Nil, having passed at least one token, if it is too deep or too tall.
  mutating func nested<Tree>(_ read: (inout Parser) -> Tree) -> Tree? {
    guard depth < Self.maxHeight else {
      skip()
      return nil
    }
    let outer = height
    (depth, height) = (depth + 1, 0)
    let tree = read(&self)
    let fits = height < Self.maxHeight
    (depth, height) = (depth - 1, max(outer, fits ? height + 1 : 0))
    return fits ? tree : nil
  }

  /// Runs `read` on other tokens that are part of this tree, as those of an interpolation are.
  mutating func within<Tree>(_ other: TokenList, _ read: (inout Parser) -> Tree) -> Tree {
    var inner = Parser(other)
    (inner.depth, inner.height) = (depth, height)
    defer { height = inner.height }
    return read(&inner)
  }

  /// A node on top of what was just read, as each link of `a.b.c` or `a + b + c` is.
  mutating func link(_ kind: Expr.Kind, line: Int) -> Expr {
    height += 1
    return Expr(kind: height < Self.maxHeight ? kind : .unreadable([]), line: line)
  }
}
