/// A body or an initial value. It is parsed when it is first asked for, and most never are.
package final class Code: Sendable {
  enum Role {
    case body
    /// One expression, so that C's `{ 1, 2 }` is a list and not a block.
    case value
    /// What `let (a, b) = value` gives the name at this index.
    case element(Int)
  }

  typealias Tokens = (list: TokenList, range: Range<Int>)

  private enum Origin {
    case tokens(Tokens)
    /// A macro's replacement, which need not be whole code, so it is not lexed with its file.
    case text(String)
  }

  package let place: SourceLine
  private let origin: Origin
  private let role: Role
  private let lexed = Once<TokenList?>()
  private let parsed: Once<[Statement]>

  init(_ list: TokenList, range: Range<Int>, as role: Role, parsed: [Statement]?, at place: SourceLine) {
    self.place = place
    self.role = role
    self.parsed = Once(parsed)
    origin = .tokens((list, range))
  }

  init(objectiveC text: String, at place: SourceLine) {
    self.place = place
    role = .body
    parsed = Once()
    origin = .text(text)
  }

  /// The number of tokens.
  package var size: Int { tokens?.range.count ?? 0 }

  /// An initial value is one statement, an expression.
  package var statements: [Statement] { parsed.value(parse) }

  /// Whether an identifier is in the code, outside its strings. This parses nothing.
  package func mentions(_ word: String) -> Bool { tokens.map { $0.list.has(word, in: $0.range) } ?? false }

  /// Each identifier and keyword outside the code's strings, once and in order. This parses nothing.
  package var words: [String] { tokens.map { $0.list.words(in: $0.range) } ?? [] }

  var tokens: Tokens? {
    switch origin {
    case .tokens(let tokens): return tokens
    case .text(let text):
      let list = lexed.value {
        let list = TokenList(path: place.file, language: .objectiveC)
        return (try? Lexer.read(text, into: list, line: place.line)) == nil ? nil : list
      }
      return list.map { ($0, $0.tokens.indices) }
    }
  }

  private func parse() -> [Statement] {
    guard let tokens else { return [Statement(Expr(kind: .unreadable([]), line: place.line))] }
    var parser = Parser(tokens.list, range: tokens.range)
    switch role {
    case .body: return parser.statements()
    case .value: return [Statement(parser.item())]
    case .element(let index): return [Statement(Expr(kind: .member(parser.item(), "\(index)"), line: place.line))]
    }
  }
}
