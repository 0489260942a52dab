/// Operators and chains, which the two languages nearly share.
extension Parser {
  mutating func expression(from loosest: Int = Precedence.assignment.rawValue) -> Expr {
    let line = line
    let read = nested { parser in
      if parser.isSwift, parser.skipMarkers() {
        return Expr(kind: .prefix("try?", parser.expression(from: loosest)), line: line)
      }
      var left = parser.operand()
      while let precedence = parser.infixPrecedence, precedence.rawValue >= loosest {
        left = parser.link(parser.infix(after: left, precedence), line: line)
      }
      return left
    }
    return read ?? Expr(kind: .unreadable([]), line: line)
  }

  /// Passes `try`, `await` and the like. True if it stopped after a `try?`, which covers all that is to its right.
  private mutating func skipMarkers() -> Bool {
    while kind == .word {
      if take("try") {
        if !token.followsSpace, take("?") { return true }
        if !token.followsSpace { take("!") }
      } else if isAtContextualMarker {
        skip()
      } else {
        break
      }
    }
    return false
  }

  private var isAtContextualMarker: Bool {
    let after = token(at: position + 1)
    // Older code has functions and variables of this name.
    if keyword == "await" { return after.kind != .end && next != "=" && (next != "." || after.followsSpace) }
    guard after.kind == .word, !after.startsLine, !["as", "is", "in", "else", "where"].contains(next) else {
      return false
    }
    return ["any", "some", "consume", "copy", "unsafe", "each", "repeat"].contains(keyword)
  }

  private var touchesWhatFollows: Bool {
    !token(at: position + 1).followsSpace && next != "," && next != ";" && next != ":"
  }

  /// In Swift an infix operator has a blank on both sides or on neither.
  private var infixPrecedence: Precedence? {
    if kind == .word { return isSwift && (keyword == "as" || keyword == "is") ? .casting : nil }
    guard kind == .operator else { return nil }
    let isInfix = isSwift ? token.followsSpace != touchesWhatFollows || text == "?" || text == "=" : text != "!"
    return isInfix ? Precedence(text, isSwift: isSwift) : nil
  }

  private mutating func infix(after left: Expr, _ precedence: Precedence) -> Expr.Kind {
    let symbol = text
    skip()
    switch precedence {
    case .assignment: return .assignment(symbol, target: left, value: expression())
    case .ternary:
      if take(":") { return .binary("??", left, expression(from: precedence.rawValue)) }
      let yes = expression()
      return take(":") ? .ternary(left, yes, expression(from: precedence.rawValue)) : .unreadable([left, yes])
    case .casting where symbol == "is": return .matches(.typed(.anything, swiftType()), left)
    case .casting:
      let isConditional = take("?")
      take("!")
      return .cast(left, swiftType(), isConditional: isConditional)
    default: return .binary(symbol, left, expression(from: precedence.ofRightOperand))
    }
  }

  mutating func operand() -> Expr {
    let line = line
    guard kind == .operator, text != "^" || isSwift else { return chain(from: isSwift ? swiftPrimary() : primaryOfC()) }
    let symbol = text
    skip()
    if isAtEnd || text == "," { return Expr(kind: .name(symbol), line: line) }
    guard let inner = nested({ $0.operand() }) else { return Expr(kind: .unreadable([]), line: line) }
    return Expr(kind: Self.step(symbol, of: inner) ?? .prefix(symbol, inner), line: line)
  }

  private static func step(_ symbol: String, of target: Expr) -> Expr.Kind? {
    guard symbol == "++" || symbol == "--" else { return nil }
    let one = Expr(kind: .number(1, isInteger: true), line: target.line)
    return .assignment(symbol == "++" ? "+=" : "-=", target: target, value: one)
  }

  mutating func chain(from start: Expr) -> Expr {
    var value = start
    while let longer = suffix(of: value) { value = longer }
    return value
  }

  /// `value` with the member, call, subscript or operator that follows it. Nil if none does.
  private mutating func suffix(of value: Expr) -> Expr? {
    let (text, line) = (text, line)
    switch kind {
    case .punctuation where text == ".", .operator where text == "->" && !isSwift:
      skip()
      guard kind == .word || kind == .number else { return link(.unreadable([value]), line: line) }
      defer { skip() }
      guard kind == .number else { return link(.member(value, self.text), line: line) }
      // `pair.0.1` ends in one token.
      return self.text.split(separator: ".").reduce(value) { link(.member($0, String($1)), line: line) }
    case .opening where text == "(" && (!token.startsLine || !isSwift):
      if isAtArgumentNames {
        skip()
        return value
      }
      return link(.call(Call(callee: value, arguments: arguments() + trailingClosures())), line: value.line)
    case .opening where text == "[" && !token.startsLine:
      return link(.index(value, arguments()), line: value.line)
    case .opening where isAtTrailingClosure:
      return link(.call(Call(callee: value, arguments: trailingClosures())), line: value.line)
    case .operator where isSwift: return token.followsSpace ? nil : touchingOperator(after: value)
    case .operator:
      // A type as a macro's argument, as in `sizeof(char *)`, reads as its name.
      let isType = text == "*" && (position + 1 == end || next == ",")
      guard isType || text == "++" || text == "--" else { return nil }
      skip()
      return Self.step(text, of: value).map { link($0, line: value.line) } ?? value
    default: return nil
    }
  }

  private mutating func touchingOperator(after value: Expr) -> Expr? {
    if take("?") || take("!") { return value }
    if let name = value.lastName, let end = endOfGenerics(at: position),
      name.isCapitalised || text(at: end) == "(" || text(at: end) == "."
    {
      position = end
      return value
    }
    guard text != "=", !touchesWhatFollows || (next == "." && text != "..." && text != "..<") else { return nil }
    let symbol = text
    skip()
    return link(Self.step(symbol, of: value) ?? .postfix(symbol, value), line: value.line)
  }

  /// The brackets of `move(_:to:)`, which name a function and don't call it.
  private var isAtArgumentNames: Bool {
    isSwift && text(at: Int(token.partner) - 1) == ":"
  }
}
