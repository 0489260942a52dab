/// Statements, as far as the two languages share them.
extension Parser {
  /// Reads to the end, or in a `switch` to the next case.
  mutating func statements(inSwitch: Bool = false) -> [Statement] {
    var all: [Statement] = []
    while !isAtEnd, !(inSwitch && isAtCase) { all += statement() }
    return all
  }

  /// Reads one statement, which may declare several variables or come to nothing. Passes at least one token.
  mutating func statement() -> [Statement] {
    if take(";") { return [] }
    let (start, line) = (position, line)
    let read = nested { $0.isSwift ? $0.swiftStatement() : $0.objectiveCStatement() }
    if position == start { skip() }
    take(";")
    return (read ?? [.expression(Expr(kind: .unreadable([]), line: line))]).map { Statement(kind: $0, line: line) }
  }

  /// A body in braces, or the single statement that may stand for one.
  mutating func body() -> [Statement] {
    text == "{" ? inBrackets { $0.statements() } : statement()
  }

  /// The statement after a label.
  mutating func labelled(_ label: String) -> [Statement.Kind] {
    let all = isAtEnd ? [] : statement()
    return all.prefix(1).map { .labelled(label, $0) } + all.dropFirst().map(\.kind)
  }

  /// Reads `i = 0; i < n; i++`, as C and Swift 2 have it, and gives the loop for a body.
  mutating func countingHeader() -> ([Statement]) -> Statement.Kind {
    let (line, first) = (line, statement())
    let condition = text == ";" ? nil : expression()
    take(";")
    let step = isAtEnd || text == "{" ? [] : expressions().map(Statement.init)
    return { body in
      let loop = Statement.Kind.loop(condition: condition, step: step, body: body, testsFirst: true)
      return first.isEmpty ? loop : .block(first + [Statement(kind: loop, line: line)], catches: [])
    }
  }

  /// `a, b`.
  mutating func expressions() -> [Expr] {
    var all: [Expr] = []
    repeat { all.append(expression()) } while take(",")
    return all
  }

  var isAtCase: Bool { keyword == "case" || text == "@unknown" || (keyword == "default" && next == ":") }

  mutating func cases() -> [Statement.Case] {
    inBrackets { parser in
      var cases: [Statement.Case] = []
      while !parser.isAtEnd {
        let patterns = parser.caseLabels()
        var body = parser.statements(inSwitch: true)
        if !parser.isSwift, !parser.isAtEnd, body.last?.leaves != true {
          body.append(Statement(kind: .fallthrough, line: parser.lastLine))
        }
        cases.append(Statement.Case(patterns: patterns, body: body))
      }
      return cases
    }
  }

  /// In C, labels in a row share a body.
  private mutating func caseLabels() -> [(pattern: Pattern, where: Expr?)] {
    var patterns: [(pattern: Pattern, where: Expr?)] = []
    take("@unknown")
    if take("default"), take(":") { return [] }
    repeat {
      if take("case") { patterns += isSwift ? guardedPatterns() : [(.value(expression()), nil)] }
      if text != ":" { patterns.append((.value(Expr(kind: .unreadable([]), line: line)), nil)) }
      skip(past: ":")
    } while !isSwift && keyword == "case"
    return patterns
  }
}

extension Statement {
  init(_ value: Expr) { self.init(kind: .expression(value), line: value.line) }

  /// Whether it plainly never runs on into what follows it.
  fileprivate var leaves: Bool {
    switch kind {
    case .break, .continue, .return, .throw: true
    case .block(let body, let catches): catches.isEmpty && body.last?.leaves == true
    default: false
    }
  }
}
