/// Numbers, strings and versions.
extension Parser {
  mutating func literal() -> Expr.Kind {
    if kind == .number {
      defer { skip() }
      return Self.number(text, isSwift: isSwift) ?? .unreadable([])
    }
    let (escapeLength, place) = (Int(token.partner), place)
    var written = ""
    // C joins strings that stand in a row.
    repeat {
      written += String(decoding: text.utf8.dropFirst(), as: UTF8.self)
      skip()
    } while !isSwift && kind == .string
    guard escapeLength > 0 else { return .string(written) }
    return .interpolation(
      Lexer.parts(of: written, escapeLength: escapeLength, at: place).map { part in
        switch part {
        case .text(let text): Expr(kind: .string(text), line: place.line)
        case .code(let tokens?): within(tokens) { $0.parenthesised() }
        case .code(nil): Expr(kind: .unreadable([]), line: place.line)
        }
      })
  }

  private static func number(_ written: String, isSwift: Bool) -> Expr.Kind? {
    var digits = written.lowercased().filter { $0 != "_" }[...]
    let radix = ["0x": 16, "0o": 8, "0b": 2][digits.prefix(2)]
    while let last = digits.last, !isSwift, last == "u" || last == "l" || (last == "f" && radix == nil) {
      digits.removeLast()
    }
    let isOctalOfC = !isSwift && digits.hasPrefix("0")
    if let whole = UInt64(digits.dropFirst(radix == nil ? 0 : 2), radix: radix ?? (isOctalOfC ? 8 : 10)) {
      return .number(Double(whole), isInteger: true)
    }
    return Double(digits).flatMap { $0.isFinite ? .number($0, isInteger: false) : nil }
  }

  /// Reads `(iOS 15.4, *)` as a call with an argument for each platform. A version's third part is dropped.
  mutating func availability(_ name: String) -> Expr.Kind {
    let callee = Expr(kind: .name(name), line: line)
    skip()
    let versions = items { parser -> Call.Argument? in
      guard let platform = parser.takeWord() else { return nil }
      let version = Self.number(parser.text.split(separator: ".").prefix(2).joined(separator: "."), isSwift: true)
      return Call.Argument(label: platform, value: Expr(kind: version ?? .unreadable([]), line: parser.line))
    }
    return .call(Call(callee: callee, arguments: versions))
  }

  /// Passes a token that starts no expression, unless the caller needs it to find its place again.
  mutating func unreadable() -> Expr.Kind {
    if text != ",", text != ";" { skip() }
    return .unreadable([])
  }
}
