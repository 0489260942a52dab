import KeyroomText

extension Lexer {
  enum StringPart {
    case text(String)
    /// The tokens of an interpolation, with its brackets. Nil if they don't pair.
    case code(TokenList?)
  }

  /// Takes the text of a string apart. This waits until a body is parsed, so that reading a file pays nothing for it.
  static func parts(of text: String, escapeLength: Int, at place: SourceLine) -> [StringPart] {
    var text = text
    return text.withUTF8 { bytes in
      var lexer = Lexer(bytes, into: TokenList(path: place.file, language: .swift), line: place.line)
      var parts: [StringPart] = []
      while !lexer.bytes.isAtEnd {
        let start = lexer.bytes.offset
        lexer.skipText(hashes: escapeLength - 1)
        if lexer.bytes.offset > start { parts.append(.text(lexer.bytes.text(from: start))) }
        lexer.bytes.advance(by: escapeLength)
        if !lexer.bytes.isAtEnd { parts.append(.code(try? lexer.interpolation())) }
      }
      return parts
    }
  }

  private mutating func skipText(hashes: Int) {
    while !bytes.isAtEnd {
      let isEscape = bytes[0] == "\\" && bytes.run(of: "#", from: 1, atMost: hashes) == hashes
      if isEscape, bytes[1 + hashes] == "(" { return }
      bytes.advance(by: isEscape ? 2 + hashes : 1)
    }
  }

  private mutating func interpolation() throws(SourceProblem) -> TokenList {
    let (start, line) = (bytes.offset, bytes.line)
    try skipInterpolation(depth: 1)
    let tokens = TokenList(path: list.path, language: .swift)
    _ = try Self.read(bytes.text(from: start), into: tokens, line: line)
    return tokens
  }
}
