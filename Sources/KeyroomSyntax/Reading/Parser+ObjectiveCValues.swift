/// Objective-C's own operands: messages, blocks, literals and casts.
extension Parser {
  mutating func primaryOfC() -> Expr {
    let line = line
    if isAtCast {
      let type = inBrackets { $0.typeOfC() } ?? TypeName("")
      return Expr(kind: nested { .cast($0.operand(), type, isConditional: false) } ?? .unreadable([]), line: line)
    }
    if take("@") {
      if text == "[" { return Expr(kind: collection(), line: line) }
      if text == "{" { return Expr(kind: dictionaryOfC(), line: line) }
      if kind == .operator { return operand() }
    }
    guard text == "(" else { return Expr(kind: primaryKindOfC(), line: line) }
    guard next == "{" else { return parenthesised() }
    return Expr(kind: .statements(inBrackets { $0.body() }), line: line)
  }

  private mutating func primaryKindOfC() -> Expr.Kind {
    if kind == .string || (kind == .word && token(at: position + 1).kind == .string) { return joinedStrings() }
    if kind == .number { return literal() }
    if text == "[" { return inBrackets { $0.message() } }
    if text == "{" { return initialiserList() }
    if take("^") { return block() }
    if take("@selector") { return .selector(inBrackets { $0.text }) }
    if text == "@available" || text == "__builtin_available" { return availability("#available") }
    if text == "sizeof" || text == "@encode" { return nested { $0.questionOfType() } ?? .unreadable([]) }
    // A type as a macro's argument, as in `va_arg(list, unsigned int)`, reads as its name.
    while token(at: position + 1).kind == .word, text.isScalarOfC, next.isScalarOfC { skip() }
    return takeWord().map { .name(Self.swiftSpellings[$0] ?? $0) } ?? unreadable()
  }

  private static let swiftSpellings = [
    "YES": "true", "NO": "false", "TRUE": "true", "FALSE": "false", "NULL": "nil", "Nil": "nil", "@YES": "true",
    "@NO": "false", "@true": "true", "@false": "false", "nullptr": "nil",
  ]

  private mutating func dictionaryOfC() -> Expr.Kind {
    guard index(after: position) == position + 2 else { return collection() }
    skip()
    return .dictionary([])
  }

  /// `{ 1, 2 }`, or `{ .origin.x = 1 }` with the label `origin.x`.
  private mutating func initialiserList() -> Expr.Kind {
    let parts = items { parser in
      var names: [String] = []
      while parser.take("."), let name = parser.takeWord() { names.append(name) }
      if !names.isEmpty { parser.take("=") }
      let label = names.isEmpty ? parser.takeLabel() : names.joined(separator: ".")
      return Call.Argument(label: label, value: parser.item())
    }
    return parts.contains { $0.label != nil } ? .tuple(parts) : .array(parts.map(\.value))
  }

  /// `sizeof a`, `sizeof(a)` or `@encode(unsigned int)`, as a call with the name of the value or the type.
  private mutating func questionOfType() -> Expr.Kind {
    let callee = Expr(kind: .name(text), line: line)
    skip()
    let isType = text == "(" && (callee.lastName == "@encode" || token(at: position + 2).kind == .word)
    let subject =
      isType
      ? Expr(kind: .name(inBrackets { $0.typeOfC() }?.name ?? ""), line: callee.line)
      : text == "(" ? parenthesised() : operand()
    return .call(Call(callee: callee, arguments: [Call.Argument(label: nil, value: subject)]))
  }

  /// Strings in a row. With a macro among them, as in `HOST @"/login"`, they read as an interpolation.
  private mutating func joinedStrings() -> Expr.Kind {
    var parts: [Expr] = []
    while kind == .string || isAtMacroAmongStrings {
      let line = line
      parts.append(Expr(kind: takeWord().map { .name($0) } ?? literal(), line: line))
    }
    return parts.count == 1 ? parts[0].kind : .interpolation(parts)
  }

  private var isAtMacroAmongStrings: Bool {
    kind == .word && (token(at: position + 1).kind == .string || (text.isMacroName && next != ":"))
  }

  private mutating func message() -> Expr.Kind {
    let afterGenerics = text.isCapitalised ? endOfGenerics(at: position + 1) : nil
    let receiver = afterGenerics == nil ? expression() : Expr(kind: .name(text), line: line)
    position = afterGenerics ?? position
    guard kind == .word else { return .unreadable([completed(receiver)]) }
    var call = Call(callee: link(.member(receiver, text), line: receiver.line), arguments: [])
    if next != ":" { skip() }
    while !isAtEnd {
      let label = takeLabel()
      guard label != nil || take(":") || take(",") else {
        return completed(Expr(kind: .call(call), line: receiver.line)).kind
      }
      call.arguments.append(Call.Argument(label: call.arguments.isEmpty ? nil : label, value: expression()))
    }
    return .call(call)
  }

  private mutating func block() -> Expr.Kind {
    while kind == .word || text == "*" { position = endOfGenerics(at: position + 1) ?? position + 1 }
    let parameters = text == "(" ? parametersOfC().map(\.name) : []
    return text == "{" ? .closure(Closure(parameters: parameters, body: body())) : .unreadable([])
  }
}
