import KeyroomText

/// Splits a file into tokens and pairs its brackets. It drops comments, and code that is not compiled for iOS.
struct Lexer {
  var bytes: SourceBytes
  let list: TokenList
  var conditions = CompilationConditions()
  var ignores: [IgnoreComment] = []
  var imports: [String] = []
  var constants: [Property] = []
  var macros: [Method] = []
  /// What ``Token/partner`` holds for the string that is being read.
  var escapeLength = 0
  private var openBrackets: [Int] = []
  private var followsSpace = true
  private var startsLine = true

  init(_ bytes: UnsafeBufferPointer<UInt8>, into list: TokenList, line: Int) {
    self.bytes = SourceBytes(bytes, line: line)
    self.list = list
  }

  var isSwift: Bool { list.language == .swift }

  mutating func run() throws(SourceProblem) {
    while !bytes.isAtEnd {
      let byte = bytes[0]
      if byte <= .space {
        if byte == .lineFeed || byte == .carriageReturn { startsLine = true }
        followsSpace = true
        bytes.advance()
      } else if bytes.lengthOfWideSpace > 0 {
        followsSpace = true
        bytes.advance(by: bytes.lengthOfWideSpace)
      } else if byte == "\\", !isSwift, bytes[1].isWhitespace {
        bytes.advance()
      } else if byte == "/", try skipComment() {
        followsSpace = true
      } else if byte == "#", startsLine, try readDirective() {
        continue
      } else {
        try readToken()
      }
    }
    if let open = openBrackets.last.map({ list.tokens[$0] }) {
      throw problem("This \(list.spellings[Int(open.spelling)]) is never closed.", line: Int(open.line))
    }
  }

  func problem(_ message: String, line: Int) -> SourceProblem {
    SourceProblem(place: SourceLine(file: list.path, line: line), message: message)
  }

  private mutating func readToken() throws(SourceProblem) {
    let (start, line, isEscaped) = (bytes.offset, bytes.line, bytes[0] == "`")
    escapeLength = 0
    if startsLine, bytes[0] == "<", bytes.starts(with: "<<<<<<< ") {
      throw problem("The file holds a merge conflict.", line: line)
    }
    let (kind, spelling) = try scanToken()
    defer { (followsSpace, startsLine) = (false, false) }
    guard conditions.isActive else { return }

    let text = spelling ?? bytes.text(from: start)
    if kind == .opening { try open(line: line) }
    if kind == .closing { try close(text, line: line) }
    list.tokens.append(
      Token(
        spelling: list.number(of: text), line: Int32(line), partner: Int32(escapeLength), kind: kind,
        followsSpace: followsSpace, startsLine: startsLine, isEscaped: isEscaped))
  }

  /// Passes one token. Gives its spelling where that is not simply its bytes.
  private mutating func scanToken() throws(SourceProblem) -> (Token.Kind, String?) {
    let byte = bytes[0]
    if byte.isDigit || (byte == "." && !isSwift && bytes[1].isDigit) { return (scanNumber(), nil) }
    if byte.isWordByte {
      let start = bytes.offset
      bytes.skipWord()
      return (byte >= 0x80 && bytes.text(from: start).isMathematical ? .operator : .word, nil)
    }
    if let literal = try scanLiteral(afterOperand: followsOperand) { return (.string, "\"" + literal) }
    if byte.isOperatorByte || (byte == "." && bytes[1] == ".") { return (scanOperator(), nil) }
    bytes.advance()
    switch byte {
    case "(", "[", "{": return (.opening, nil)
    case ")", "]", "}": return (.closing, nil)
    case "`":
      let start = bytes.offset
      while !bytes.isAtLineEnd, bytes[0] != "`" { bytes.advance() }
      defer { if bytes[0] == "`" { bytes.advance() } }
      return (.word, bytes.text(from: start))
    case "@" where bytes[0].isWordByte && !bytes[0].isDigit, "#" where bytes[0].isLetter || bytes[0] == "_":
      bytes.skipWord()
      return (.word, nil)
    default: return (.punctuation, nil)
    }
  }

  private mutating func scanNumber() -> Token.Kind {
    let exponent: Unicode.Scalar = bytes[1] == "x" || bytes[1] == "X" ? "p" : "e"
    var last: UInt8
    repeat {
      repeat {
        last = bytes[0]
        bytes.advance()
      } while bytes[0].isLetter || bytes[0].isDigit || bytes[0] == "_"
    } while bytes[0] == "."
      ? bytes[1].isDigit || !isSwift : (bytes[0] == "-" || bytes[0] == "+") && (last | 0x20) == exponent
    return .number
  }

  private mutating func scanOperator() -> Token.Kind {
    guard isSwift || bytes[0] == "." else {
      bytes.advance(by: Self.longOperatorsOfC.first { bytes.starts(with: $0) }?.utf8.count ?? 1)
      return .operator
    }
    let takesDots = bytes[0] == "."
    // A `?` or `!` that touches its operand is a token alone, whatever follows.
    if bytes[0] == "?" || bytes[0] == "!", !followsSpace, let last = list.tokens.last?.kind, last != .opening,
      last != .punctuation
    {
      bytes.advance()
      return .operator
    }
    repeat {
      bytes.advance()
    } while (bytes[0].isOperatorByte || (takesDots && bytes[0] == ".")) && !isAtComment
    return .operator
  }

  private static let longOperatorsOfC = [
    "==", "!=", "&&", "||", "->", "<=", ">=", "+=", "-=", "*=", "/=", "|=", "&=", "%=", "^=", "++", "--", "<<=", ">>=",
    "<<", ">>",
  ]

  /// Whether a `/` here would divide, and so could not start a regular expression.
  private var followsOperand: Bool {
    guard bytes[0] == "/", !startsLine, let last = list.tokens.last else { return false }
    switch last.kind {
    case .opening, .punctuation: return false
    case .operator: return !followsSpace
    default: return !["return", "try", "case", "in"].contains(list.spellings[Int(last.spelling)])
    }
  }

  private mutating func open(line: Int) throws(SourceProblem) {
    guard openBrackets.count < SourceFile.maxNesting else {
      throw problem("Brackets are nested more than \(SourceFile.maxNesting) deep.", line: line)
    }
    openBrackets.append(list.tokens.count)
  }

  private mutating func close(_ bracket: String, line: Int) throws(SourceProblem) {
    guard let index = openBrackets.popLast() else { throw problem("This \(bracket) closes nothing.", line: line) }
    let opening = list.spellings[Int(list.tokens[index].spelling)]
    guard bracket == (opening == "(" ? ")" : opening == "[" ? "]" : "}") else {
      throw problem("This \(bracket) does not match the \(opening) of line \(list.tokens[index].line).", line: line)
    }
    list.tokens[index].partner = Int32(list.tokens.count)
  }
}
