/// Swift's own operands and closures.
extension Parser {
  mutating func swiftPrimary() -> Expr {
    let line = line
    return text == "(" ? parenthesised() : Expr(kind: swiftPrimaryKind(), line: line)
  }

  private mutating func swiftPrimaryKind() -> Expr.Kind {
    if kind == .number || kind == .string { return literal() }
    switch keyword {
    case "[": return collection()
    case "{": return swiftClosure()
    case ".":
      skip()
      return takeWord().map { .member(nil, $0) } ?? .unreadable([])
    case "\\": return nested { $0.keyPath() } ?? .unreadable([])
    case "#selector":
      skip()
      return .selector(inBrackets { $0.lastWordOfChain() })
    case "#available", "#unavailable": return availability(text)
    case "if", "switch":
      let line = line
      return nested { .statements($0.swiftStatement().map { Statement(kind: $0, line: line) }) } ?? .unreadable([])
    default: return takeWord().map { .name($0) } ?? unreadable()
    }
  }

  /// `c` in `A.b.c(_:)`.
  private mutating func lastWordOfChain() -> String {
    var last = ""
    while !isAtEnd, keyword != "as" {
      if kind == .word { last = text }
      skip()
    }
    return last
  }

  /// A key path with a subscript is more than names, so it reads as the closure that does the same: `{ $0.a[1] }`.
  private mutating func keyPath() -> Expr.Kind {
    skip()
    while text != "." && !isAtEnd {
      skip()
      skipGenerics()
      while !token.followsSpace, take("?") {}
      guard text == ".", next.isCapitalised else { break }
      skip()
    }
    if text == ".", next == "[" || next == "?" {
      skip()
      take("?")
    }
    let whole = beforeBody { $0.chain(from: Expr(kind: .name("$0"), line: $0.line)) }
    var (names, rest) = ([String](), whole)
    while case .member(let base?, let name) = rest.kind { (names, rest) = ([name] + names, base) }
    return rest.lastName == "$0" ? .keyPath(names) : .closure(Closure(parameters: [], body: [Statement(whole)]))
  }

  var isAtTrailingClosure: Bool {
    guard isSwift, text == "{", !isAtObservers else { return false }
    if allowsTrailingClosure { return true }
    // As the compiler decides in a condition: the braces are a closure if the condition plainly goes on after them.
    let after = index(after: position)
    if ["{", ",", "where"].contains(text(at: after)) { return !token(at: position + 1).startsLine }
    return !token(at: after).startsLine && !token(at: position + 1).startsLine
      && (token(at: after).kind == .operator || [".", "(", "[", "as", "is"].contains(text(at: after)))
  }

  mutating func trailingClosures() -> [Call.Argument] {
    guard isAtTrailingClosure else { return [] }
    var closures: [Call.Argument] = []
    repeat {
      let (label, line) = (takeLabel(), line)
      closures.append(Call.Argument(label: label, value: Expr(kind: swiftClosure(), line: line), isTrailing: true))
    } while kind == .word && keyword != "default" && next == ":" && text(at: position + 2) == "{"
    return closures
  }

  private mutating func swiftClosure() -> Expr.Kind {
    inBrackets { parser in
      guard let start = parser.startAfterSignature else {
        return .closure(Closure(parameters: [], body: parser.statements()))
      }
      while parser.text.hasPrefix("@") { parser.skipAttribute() }
      let captures = parser.text == "[" ? parser.items { $0.capture() } : []
      let parameters = parser.closureParameters()
      parser.position = start
      return .closure(Closure(captures: captures, parameters: parameters, body: parser.statements()))
    }
  }

  /// The index after `[weak self] a, b in` or `(a: A) -> B in`, if the closure starts with one.
  private var startAfterSignature: Int? {
    var ahead = self
    while ahead.text.hasPrefix("@") { ahead.skipAttribute() }
    ahead.take("[")
    if !ahead.take("(") { _ = ahead.closureParameters() }
    ahead.skipEffects()
    if ahead.take("->") { _ = ahead.swiftType() }
    return ahead.take("in") ? ahead.position : nil
  }

  private mutating func closureParameters() -> [String] {
    if text == "(" {
      return items { parser in
        while parser.text.hasPrefix("@") { parser.skipAttribute() }
        let first = parser.takeWord()
        defer { if parser.take(":") { _ = parser.swiftType() } }
        return parser.takeWord() ?? first
      }
    }
    var names: [String] = []
    while keyword != "in", let name = takeWord() {
      names.append(name)
      guard take(",") else { break }
    }
    return names
  }

  private mutating func capture() -> (name: String, value: Expr)? {
    if text == "weak" || text == "unowned", next != "=", next != ",", position + 1 < end { skipAttribute() }
    let line = line
    guard let name = takeWord() else { return nil }
    return (name, take("=") ? item() : Expr(kind: .name(name), line: line))
  }
}
