extension Parser {
  mutating func swiftStatement() -> [Statement.Kind] {
    guard kind == .word, !token.isEscaped else { return [.expression(expression())] }
    if next == ":", let label = takeLabel() { return labelled(label) }
    if let flow = swiftControlFlow() { return [flow] }
    let modifiers = isAtModifier ? swiftModifiers().0 : []
    if take("let") || take("var") { return variables() }
    if keyword == "func" { return [.function(localFunction(modifiers: modifiers))] }
    guard token(at: position + 1).kind == .word, !token(at: position + 1).startsLine else {
      return [.expression(expression())]
    }
    if ["class", "struct", "enum", "actor", "protocol"].contains(keyword), next != "as", next != "is" {
      skip(past: "{")
    } else if take("typealias") {
      skip(past: "=")
      _ = swiftType()
    } else if take("discard") {
      skip()
    } else {
      return [.expression(expression())]
    }
    return []
  }

  /// Most modifiers are also good names, so what follows decides.
  private var isAtModifier: Bool {
    if text.hasPrefix("@") { return true }
    let after = next == "(" ? index(after: position + 1) : position + 1
    guard token(at: after).kind == .word, !token(at: after).startsLine, Self.modifiers.contains(text) else {
      return false
    }
    return text(at: after) != "as" && text(at: after) != "is"
  }

  private mutating func swiftControlFlow() -> Statement.Kind? {
    if take("if") { return .branch(conditions(), then: body(), else: take("else") ? body() : [], isGuard: false) }
    if take("guard") { return .branch(conditions(), then: [], else: take("else") ? body() : [], isGuard: true) }
    if take("switch") { return .choice(beforeBody { $0.expression() }, cases: cases()) }
    if take("return") { return .return(isAtReturnedValue ? expression() : nil) }
    if take("throw") { return .throw(expression()) }
    if take("for") { return forLoop() }
    if take("while") { return .loop(condition: conditions(), step: [], body: body(), testsFirst: true) }
    if next == "{", take("repeat") {
      let body = body()
      return .loop(condition: take("while") ? expression() : nil, step: [], body: body, testsFirst: false)
    }
    if take("do") { return doBlock() }
    if take("defer") { return .defer(body()) }
    if take("break") { return .break(label: jumpLabel()) }
    if take("continue") { return .continue(label: jumpLabel()) }
    return take("fallthrough") ? .fallthrough : nil
  }

  private var isAtReturnedValue: Bool {
    !isAtEnd && !isAtCase && !Self.startsOfStatements.contains(keyword)
  }

  private static let startsOfStatements: Set = [
    ";", "let", "var", "func", "guard", "for", "while", "do", "defer", "return", "throw", "break", "continue",
  ]

  private mutating func jumpLabel() -> String? { token.startsLine || isAtCase ? nil : takeWord() }

  private mutating func doBlock() -> Statement.Kind {
    if text == "throws" { skipAttribute() }
    let tried = body()
    var catches: [Statement.Case] = []
    while take("catch") {
      catches.append(Statement.Case(patterns: text == "{" ? [] : beforeBody { $0.guardedPatterns() }, body: body()))
    }
    return .block(tried, catches: catches)
  }

  private mutating func forLoop() -> Statement.Kind {
    if text == "(", text(at: index(after: position)) == "{" { return inBrackets { $0.countingHeader() }(body()) }
    if text == ";" || next == "=" || (text == "var" && text(at: position + 2) == "=") {
      return beforeBody { $0.countingHeader() }(body())
    }
    while next != "in", take("try") || take("await") || take("unsafe") {}
    let element = pattern(binds: !take("case"))
    if take(":") { _ = swiftType() }
    let sequence = beforeBody { $0.take("in") ? $0.expression() : Expr(kind: .unreadable([]), line: $0.line) }
    return .each(element, in: sequence, where: take("where") ? beforeBody { $0.expression() } : nil, body: body())
  }

  private mutating func variables() -> [Statement.Kind] {
    var all: [(pattern: Pattern, type: TypeName?, value: Expr?)] = []
    repeat {
      let (pattern, type) = (declaredPattern(), take(":") ? swiftType() : nil)
      var value = take("=") ? expression() : nil
      if text == "{" { value = computedValue() ?? value }
      all.append((pattern, type, value))
    } while take(",")
    // In `var a, b: Int` the type is that of both.
    for index in all.indices.dropLast().reversed() where all[index].type == nil && all[index].value == nil {
      all[index].type = all[index + 1].type
    }
    return all.map { .variable($0.pattern, type: $0.type, value: $0.value) }
  }

  private mutating func computedValue() -> Expr? {
    let line = line
    guard let getter = accessors(reading: { $0.parsedCode() }).getter else { return nil }
    let closure = link(.closure(Closure(parameters: [], body: getter.statements)), line: line)
    return link(.call(Call(callee: closure, arguments: [])), line: line)
  }

  private mutating func localFunction(modifiers: Set<String>) -> Method {
    swiftMethod(owner: nil, modifiers: modifiers) { parser, _ in parser.parsedCode() }
  }

  /// Code inside a body is parsed with it, so that one limit holds for the height of the whole tree.
  private mutating func parsedCode() -> Code {
    inBrackets { parser in
      let (start, statements) = (parser.position, parser.statements())
      return parser.code(from: start, to: parser.end, parsed: statements)
    }
  }
}
