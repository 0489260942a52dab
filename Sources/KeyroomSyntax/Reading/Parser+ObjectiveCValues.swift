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
    if kind == .number || kind == .string { return literal() }
    if text == "[" { return inBrackets { $0.message() } }
    if text == "{" { return initialiserList() }
    if take("^") { return block() }
    if take("@selector") { return .selector(inBrackets { $0.text }) }
    if text == "@available" || text == "__builtin_available" { return availability("#available") }
    if next == "(", text == "sizeof" || text == "@encode", token(at: position + 3).kind == .word {
      // A type of several words reads as its name, like a type of one.
      let callee = Expr(kind: .name(text), line: line)
      skip()
      let type = Expr(kind: .name(inBrackets { $0.typeOfC() }?.name ?? ""), line: callee.line)
      return .call(Call(callee: callee, arguments: [Call.Argument(label: nil, value: type)]))
    }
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

  /// `(UIView *)`, or `(CGFloat)` before an operand. With no table of types, the tokens around a lone name decide.
  private var isAtCast: Bool {
    guard text == "(", token(at: position + 1).kind == .word else { return false }
    let after = index(after: position)
    guard after < end else { return false }
    let (last, second) = (text(at: after - 2), position + 2)
    if last == "*" || last == ">" || token(at: second).kind == .word || next.isTypeOf { return true }
    if last.hasPrefix("_Nu") || last.hasPrefix("_No") { return true }
    if text(at: second) == "(" { return text(at: second + 1) == "^" && text(at: second + 2) == ")" || isAtPointerCast }
    guard after == position + 3 else { return false }
    if next.isScalarOfC || next == "id" { return true }
    let following = token(at: after)
    switch following.kind {
    case .word:
      // In `[(a) b]` and `[a b:(c) d:e]` the word is part of the selector.
      let mayBeSelector = following.followsSpace && text(at: after + 1) == ":"
      return !mayBeSelector && (next.isCapitalised && !next.isMacroName || !following.followsSpace)
    case .number, .string: return true
    case .opening: return next.isCapitalised || text(at: after) == "{"
    default: return ["@", "!", "~"].contains(text(at: after)) || (text(at: after) == "^" && !following.followsSpace)
    }
  }

  /// `(id (*)(id, SEL))`.
  private var isAtPointerCast: Bool { text(at: position + 3) == "*" && text(at: position + 4) == ")" }

  private mutating func message() -> Expr.Kind {
    let receiver = expression()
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
