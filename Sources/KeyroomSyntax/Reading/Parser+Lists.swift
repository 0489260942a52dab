/// Arguments, tuples, arrays and dictionaries.
extension Parser {
  /// An expression that should run up to the next `,`. It is unreadable if it ends sooner.
  mutating func item() -> Expr { completed(expression()) }

  mutating func completed(_ value: Expr) -> Expr {
    guard !isAtEnd, text != "," else { return value }
    var parts = [value]
    while !isAtEnd, text != "," {
      if kind == .punctuation || kind == .operator { skip() } else { parts.append(expression()) }
    }
    return link(.unreadable(parts), line: value.line)
  }

  mutating func arguments() -> [Call.Argument] {
    items { parser in
      let label = parser.takeLabel()
      return Call.Argument(label: label, value: parser.item())
    }
  }

  mutating func takeLabel() -> String? {
    guard kind == .word, next == ":" else { return nil }
    defer { position += 2 }
    return text
  }

  /// An array or a dictionary.
  mutating func collection() -> Expr.Kind {
    if next == ":", take("[") { return .dictionary([]) }
    let entries = items { parser -> (key: Expr?, value: Expr) in
      let first = parser.expression()
      return parser.take(":") ? (first, parser.item()) : (nil, parser.completed(first))
    }
    let pairs = entries.compactMap { key, value in key.map { (key: $0, value: value) } }
    if pairs.isEmpty { return .array(entries.map(\.value)) }
    return pairs.count == entries.count ? .dictionary(pairs) : .unreadable(entries.map(\.value))
  }

  /// `(a)` is `a`. `(a, b)` is a tuple in Swift, and in C it runs both.
  mutating func parenthesised() -> Expr {
    let (line, parts) = (line, arguments())
    if parts.count == 1, parts[0].label == nil { return parts[0].value }
    return Expr(kind: isSwift ? .tuple(parts) : .statements(parts.map { Statement($0.value) }), line: line)
  }
}
