extension Parser {
  mutating func objectiveCStatement() -> [Statement.Kind] {
    if let flow = controlFlowOfC() { return [flow] }
    if let label = takeLabel() { return labelled(label) }
    if isAtLocalType {
      skip(past: ";")
      return []
    }
    if text.hasPrefix("@"), kind == .word, next == "(", text != "@selector", text != "@available" {
      // A macro such as `@weakify(self)`, which needs no semicolon.
      position = index(after: position + 1)
      return []
    }
    if isAtMacroAlone { return [.expression(primaryOfC())] }
    return isAtVariable ? variables() : expressions().map { .expression($0) }
  }

  private mutating func controlFlowOfC() -> Statement.Kind? {
    if take("break") { return .break(label: nil) }
    if take("continue") { return .continue(label: nil) }
    if take("@synchronized") { skip() } else { take("@autoreleasepool") }
    if text == "{" { return .block(body(), catches: []) }
    if take("@try") { return tryBlock() }
    if take("if") { return .branch(parenthesised(), then: body(), else: take("else") ? body() : [], isGuard: false) }
    if take("switch") { return .choice(parenthesised(), cases: cases()) }
    if take("return") { return .return(isAtEnd || text == ";" ? nil : expression()) }
    if take("@throw") { return .throw(isAtEnd || text == ";" ? nil : expression()) }
    if take("for") { return inBrackets { $0.enumerationHeader() ?? $0.countingHeader() }(body()) }
    if take("while") { return .loop(condition: parenthesised(), step: [], body: body(), testsFirst: true) }
    if take("do") {
      let body = body()
      return .loop(condition: take("while") ? parenthesised() : nil, step: [], body: body, testsFirst: false)
    }
    guard take("goto") else { return nil }
    defer { skip() }
    return .expression(Expr(kind: .unreadable([]), line: line))
  }

  /// Reads `T *a in b`, if that is what is here, and gives the loop for a body.
  private mutating func enumerationHeader() -> (([Statement]) -> Statement.Kind)? {
    var stop = position
    while stop < end, !["in", ";", "="].contains(text(at: stop)) { stop = index(after: stop) }
    guard text(at: stop) == "in", let name = declarator()?.name else { return nil }
    position = stop + 1
    let sequence = item()
    return { .each(.variable(name), in: sequence, where: nil, body: $0) }
  }

  private mutating func tryBlock() -> Statement.Kind {
    var tried = body()
    var catches: [Statement.Case] = []
    while take("@catch") {
      let caught = inBrackets { $0.declarator() }.flatMap { declared -> Pattern? in
        guard let type = declared.type else { return nil }
        return type.name == "id" ? .variable(declared.name) : .typed(.variable(declared.name), type)
      }
      catches.append(Statement.Case(patterns: caught.map { [($0, nil)] } ?? [], body: body()))
    }
    let line = line
    if take("@finally") { tried.insert(Statement(kind: .defer(body()), line: line), at: 0) }
    return .block(tried, catches: catches)
  }

  private var isAtLocalType: Bool {
    text == "typedef"
      || (["enum", "struct", "union"].contains(text) && (next == "{" || text(at: position + 2) == "{"))
  }

  /// A word such as `WEAK_SELF` on a line of its own, which brings its own semicolon.
  private var isAtMacroAlone: Bool {
    let after = token(at: position + 1)
    return kind == .word && after.kind == .word && after.startsLine && !Self.qualifiers.contains(text)
      && ![",", "=", ";"].contains(text(at: position + 2))
  }

  /// A statement that starts `A b`, `A *b`, `A<B> c` or `A (^b)`.
  private var isAtVariable: Bool {
    guard kind == .word else { return false }
    var after = endOfGenerics(at: position + 1) ?? position + 1
    if token(at: after).kind == .word || text.isTypeOf { return true }
    while text(at: after) == "*" { after += 1 }
    if text(at: after) == "(" {
      let isPointer = text(at: after + 1) == "^" || text(at: after + 1) == "*"
      return isPointer && text(at: index(after: after)) == "(" && text(at: index(after: after) - 2) != "}"
    }
    // In a macro, `a * b` is a product.
    guard token(at: after).kind == .word else { return false }
    if text(at: after + 1) == "[" { after = index(after: after + 1) - 1 }
    return token(at: after + 1).kind == .word || ["=", ";", ","].contains(text(at: after + 1))
  }

  private mutating func variables() -> [Statement.Kind] {
    var all: [Statement.Kind] = []
    var last: Declarator?
    repeat {
      guard let declared = declarator(after: last) else { return all + [.expression(expression())] }
      last = declared
      // A function that is only declared.
      if take("(") { continue }
      all.append(.variable(.variable(declared.name), type: declared.type, value: take("=") ? expression() : nil))
    } while take(",")
    return all
  }
}
