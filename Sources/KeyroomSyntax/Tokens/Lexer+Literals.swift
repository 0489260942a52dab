import KeyroomText

/// Comments, strings and regular expressions: the text that only looks like code.
extension Lexer {
  var isAtComment: Bool { bytes[0] == "/" && (bytes[1] == "/" || bytes[1] == "*") }

  /// Passes a comment, if one starts here.
  mutating func skipComment() throws(SourceProblem) -> Bool {
    guard isAtComment else { return false }
    if bytes[1] == "*" { try skipBlockComment() } else { readLineComment() }
    return true
  }

  private mutating func readLineComment() {
    while bytes[0] == "/" || bytes[0] == .space || bytes[0] == .tab { bytes.advance() }
    let (start, isIgnore) = (bytes.offset, bytes[0] == "k" && bytes.starts(with: "keyroom:ignore"))
    bytes.skipLine()
    guard isIgnore, conditions.isActive else { return }
    let words = bytes.text(from: start).split(whereSeparator: \.isWhitespace).dropFirst()
    ignores.append(
      IgnoreComment(
        rule: String(words.first ?? ""), reason: words.dropFirst().joined(separator: " "),
        place: SourceLine(file: list.path, line: bytes.line)))
  }

  /// Block comments nest in Swift, and not in C.
  private mutating func skipBlockComment() throws(SourceProblem) {
    let line = bytes.line
    var depth = 1
    bytes.advance(by: 2)
    while depth > 0 {
      guard !bytes.isAtEnd else { throw problem("This comment is never closed.", line: line) }
      let change = bytes[0] == "*" && bytes[1] == "/" ? -1 : bytes[0] == "/" && bytes[1] == "*" && isSwift ? 1 : 0
      depth += change
      bytes.advance()
      if change != 0 { bytes.advance() }
    }
  }

  /// Passes a string, a character or a regular expression, if one starts here, and gives the text inside it.
  mutating func scanLiteral(afterOperand: Bool, depth: Int = 0) throws(SourceProblem) -> String? {
    guard isSwift else {
      if bytes[0] == "@", bytes[1] == "\"" { bytes.advance() }
      guard bytes[0] == "\"" || bytes[0] == "'" else { return nil }
      return try scanQuoted(until: bytes[0] == "'" ? "'" : "\"", hashes: 0, spansLines: false, depth: depth)
    }
    guard bytes[0] == "\"" || bytes[0] == "#" || bytes[0] == "/" else { return nil }
    let hashes = bytes.run(of: "#", atMost: Self.mostHashes)
    if bytes[hashes] == "\"" {
      // `#"""#` is a raw string of one quote.
      let spansLines = bytes.run(of: "\"", from: hashes, atMost: 3) == 3 && bytes[hashes + 3].isWhitespace
      return try scanQuoted(until: spansLines ? "\"\"\"" : "\"", hashes: hashes, spansLines: spansLines, depth: depth)
    }
    guard bytes[hashes] == "/", hashes > 0 || (!afterOperand && isAtBareRegex) else { return nil }
    return try scanQuoted(until: "/", hashes: hashes, spansLines: hashes > 0, depth: depth)
  }

  private static var mostHashes: Int { 16 }
  private static var longestBareRegex: Int { 400 }

  /// As the compiler decides: no blank at either end, closed on its line, and no `)` that it did not open.
  private var isAtBareRegex: Bool {
    var (ahead, groups, classes) = (1, 0, 0)
    guard !bytes[1].isWhitespace else { return false }
    while ahead < Self.longestBareRegex, bytes[ahead] >= .space, groups >= 0 {
      if bytes[ahead] == "/" { return !bytes[ahead - 1].isWhitespace }
      classes += bytes[ahead] == "[" ? 1 : bytes[ahead] == "]" && classes > 0 ? -1 : 0
      if classes == 0 { groups += bytes[ahead] == "(" ? 1 : bytes[ahead] == ")" ? -1 : 0 }
      ahead += bytes[ahead] == "\\" ? 2 : 1
    }
    return false
  }

  private mutating func scanQuoted(until quote: String, hashes: Int, spansLines: Bool, depth: Int)
    throws(SourceProblem) -> String
  {
    let (line, closer, first) = (bytes.line, quote + String(repeating: "#", count: hashes), bytes[hashes])
    bytes.advance(by: closer.utf8.count)
    let start = bytes.offset
    while bytes[0] != first || !bytes.starts(with: closer) {
      if bytes.isAtEnd || (bytes.isAtLineEnd && !spansLines) {
        // Prose between `#if 0` and `#endif` may hold a lone quote.
        guard conditions.isActive else { return "" }
        throw problem("This string is never closed.", line: line)
      }
      guard bytes[0] == "\\", bytes.run(of: "#", from: 1, atMost: hashes) == hashes else {
        bytes.advance()
        continue
      }
      bytes.advance(by: 1 + hashes)
      if bytes[0] == "(", isSwift, quote != "/" {
        if depth == 0 { escapeLength = 1 + hashes }
        try skipInterpolation(depth: depth + 1)
      } else {
        bytes.advance(by: bytes.starts(with: "\r\n") ? 2 : 1)
      }
    }
    defer { bytes.advance(by: closer.utf8.count) }
    return depth == 0 ? bytes.text(from: start) : ""
  }

  mutating func skipInterpolation(depth: Int) throws(SourceProblem) {
    guard depth < SourceFile.maxNesting else {
      throw problem("Strings are nested more than \(SourceFile.maxNesting) deep.", line: bytes.line)
    }
    var open = 0
    repeat {
      if try skipComment() { continue }
      if try scanLiteral(afterOperand: true, depth: depth) != nil { continue }
      open += bytes[0] == "(" ? 1 : bytes[0] == ")" ? -1 : 0
      bytes.advance()
    } while open > 0 && !bytes.isAtEnd
  }
}
