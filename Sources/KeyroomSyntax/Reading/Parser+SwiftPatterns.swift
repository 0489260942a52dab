/// Patterns, and the conditions that hold them.
extension Parser {
  /// Runs `read` where a `{` starts the statement's body.
  mutating func beforeBody<Tree>(_ read: (inout Parser) -> Tree) -> Tree {
    let outer = allowsTrailingClosure
    allowsTrailingClosure = false
    defer { allowsTrailingClosure = outer }
    return read(&self)
  }

  /// A list of conditions, joined by `&&`.
  mutating func conditions() -> Expr {
    beforeBody { parser in
      var all = parser.condition()
      while parser.take(",") || parser.take("where") {
        all = parser.link(.binary("&&", all, parser.condition()), line: all.line)
      }
      return all
    }
  }

  private mutating func condition() -> Expr {
    let (line, isCase) = (line, take("case"))
    // Swift 2 writes `let` once for several names.
    guard isCase || take("let") || take("var") || (kind == .word && next == "=") else { return expression() }
    let name = Expr(kind: kind == .word ? .name(text) : .unreadable([]), line: line)
    let pattern = isCase ? pattern(binds: false) : .some(declaredPattern())
    if take(":") { _ = swiftType() }
    return link(.matches(pattern, take("=") ? expression() : name), line: line)
  }

  /// `a where x, b`, after `case` or `catch`.
  mutating func guardedPatterns() -> [(pattern: Pattern, where: Expr?)] {
    var all: [(pattern: Pattern, where: Expr?)] = []
    repeat {
      all.append((keyword == "where" ? .anything : pattern(binds: false), take("where") ? expression() : nil))
    } while take(",")
    return all
  }

  /// A name, `_` or a tuple of those.
  mutating func declaredPattern() -> Pattern {
    guard text != "(" else { return pattern(binds: true, isAlone: true) }
    return takeWord().map { $0 == "_" ? .anything : .variable($0) } ?? .value(Expr(kind: unreadable(), line: line))
  }

  /// With `binds`, as after `let`, a bare name is a new variable and not a value to compare with.
  mutating func pattern(binds: Bool, isAlone: Bool = false) -> Pattern {
    let line = line
    let read = nested { parser -> Pattern in
      if parser.take("let") || parser.take("var") { return parser.pattern(binds: true) }
      if parser.take("is") { return .typed(.anything, parser.swiftType()) }
      if isAlone { return parser.tuplePattern(binds: binds) }
      var pattern = parser.barePattern(binds: binds)
      // The marks are counted afterwards, since an expression passes its own.
      while !parser.token.followsSpace, parser.take("?") {}
      for back in 1...Self.mostOptionals {
        guard parser.text(at: parser.position - back) == "?" else { break }
        pattern = .some(pattern)
      }
      return parser.take("as") ? .typed(pattern, parser.swiftType()) : pattern
    }
    return read ?? .value(Expr(kind: .unreadable([]), line: line))
  }

  private static var mostOptionals: Int { 4 }

  private mutating func barePattern(binds: Bool) -> Pattern {
    if endsPattern(at: index(after: position)) {
      if text == "(" { return tuplePattern(binds: binds) }
      if take("_") { return .anything }
      if binds, !["nil", "true", "false"].contains(keyword), let name = takeWord() { return .variable(name) }
    }
    guard let index = indexOfCaseName else { return .value(expression(from: Precedence.ternary.rawValue)) }
    let name = text(at: index)
    position = index + 1
    let parts = text == "(" ? patterns(binds: binds) : []
    return name == "some" && parts.count == 1 ? .some(parts[0]) : .enumCase(name, parts)
  }

  /// Where the name is, if the whole pattern is `.name`, `.name(…)` or `Type.name(…)`.
  private var indexOfCaseName: Int? {
    var index = text == "." ? position + 1 : position
    while token(at: index).kind == .word {
      let after = endOfGenerics(at: index + 1) ?? index + 1
      guard text(at: after) == "." else { break }
      index = after + 1
    }
    guard token(at: index).kind == .word, index > position else { return nil }
    if text(at: index + 1) == "(" { return endsPattern(at: self.index(after: index + 1)) ? index : nil }
    return index == position + 1 && endsPattern(at: index + 1) ? index : nil
  }

  private func endsPattern(at index: Int) -> Bool {
    let text = text(at: index)
    return index >= end || [",", ":", "=", "{", "where", "in", "as"].contains(text)
      || (text == "?" && !token(at: index).followsSpace)
  }

  private mutating func tuplePattern(binds: Bool) -> Pattern {
    let parts = patterns(binds: binds)
    return parts.count == 1 ? parts[0] : .tuple(parts)
  }

  private mutating func patterns(binds: Bool) -> [Pattern] {
    items { parser in
      _ = parser.takeLabel()
      let pattern = parser.pattern(binds: binds)
      return parser.isAtEnd || parser.text == "," ? pattern : .value(Expr(kind: .unreadable([]), line: parser.line))
    }
  }
}
