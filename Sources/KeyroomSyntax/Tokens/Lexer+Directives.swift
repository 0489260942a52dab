import KeyroomText

extension Lexer {
  /// Reads a line that starts with `#`. False, with nothing passed, for a Swift expression such as `#selector`.
  mutating func readDirective() throws(SourceProblem) -> Bool {
    var ahead = bytes
    ahead.advance()
    while !isSwift, ahead[0] == .space || ahead[0] == .tab { ahead.advance() }
    let start = ahead.offset
    ahead.skipWord()
    let name = ahead.text(from: start)
    guard !isSwift || ["if", "elseif", "else", "endif"].contains(name) else { return false }

    bytes = ahead
    let place = SourceLine(file: list.path, line: bytes.line)
    let rest = try restOfDirective()
    switch name {
    case "if", "ifdef": conditions.begin(rest)
    case "ifndef": conditions.begin("!" + rest)
    case "elif", "elseif": conditions.alternative(rest)
    case "else": conditions.alternative("true")
    case "endif": conditions.end()
    case "import" where conditions.isActive, "include" where conditions.isActive:
      imports += rest.split { $0.isWhitespace || "<>\"".contains($0) }.prefix(1).map(String.init)
    case "define" where conditions.isActive: define(rest, at: place)
    default: break
    }
    return true
  }

  /// The rest of the line with no comments, through any `\` that continues it.
  private mutating func restOfDirective() throws(SourceProblem) -> String {
    var text: [UInt8] = []
    var isQuoted = false
    while !bytes.isAtLineEnd {
      if !isQuoted, try skipComment() { continue }
      if bytes[0] == "\\" {
        repeat { bytes.advance() } while bytes[0] == .space
        bytes.advance(by: bytes.starts(with: "\r\n") ? 2 : 1)
        continue
      }
      // The `##` of `, ##__VA_ARGS__` joins nothing.
      if !isQuoted, bytes[0] == "#", bytes[1] == "#", text.suffix(2).contains(UInt8(ascii: ",")) {
        bytes.advance(by: 2)
      }
      guard !bytes.isAtLineEnd else { break }
      if bytes[0] == "\"" { isQuoted.toggle() }
      text.append(bytes[0])
      bytes.advance()
    }
    return String(decoding: text, as: UTF8.self)
  }

  /// Keeps `#define NAME value` as a constant, and `#define NAME(a) value` as a function.
  private mutating func define(_ definition: String, at place: SourceLine) {
    let start = definition.utf8.drop { $0.isWhitespace }
    let name = String(decoding: start.prefix { $0.isWordByte }, as: UTF8.self)
    var rest = start.drop { $0.isWordByte }
    var parameters: [Method.Parameter]?
    if rest.first == UInt8(ascii: "("), let close = rest.firstIndex(of: UInt8(ascii: ")")) {
      parameters = rest[..<close].dropFirst().split { $0 == "," || $0.isWhitespace }.map { written in
        let name = String(decoding: written.prefix { $0.isWordByte }, as: UTF8.self)
        return Method.Parameter(
          label: nil, name: name.isEmpty ? "__VA_ARGS__" : name, type: nil,
          isVariadic: written.last == UInt8(ascii: "."))
      }
      rest = rest[close...].dropFirst()
    }
    let value = Code(objectiveC: String(decoding: rest, as: UTF8.self), at: place)
    if let parameters {
      macros.append(
        Method(name: name, parameters: parameters, owner: nil, modifiers: ["macro"], body: value, place: place))
    } else if !rest.allSatisfy(\.isWhitespace) {
      let modifiers = list.visibility.union(["let", "macro"])
      constants.append(
        Property(name: name, type: nil, owner: nil, modifiers: modifiers, initialValue: value, place: place))
    }
  }
}

extension TokenList {
  /// What Objective-C declares outside a header is private.
  var visibility: Set<String> { path.hasSuffix(".h") || path.hasSuffix(".pch") ? [] : ["private"] }
}

extension Lexer {
  /// Fills `list` with the tokens of `text`, and gives what was gathered beside them.
  static func read(_ text: String, into list: TokenList, line: Int = 1) throws(SourceProblem) -> Gathered {
    var text = text
    return try text.withUTF8 { bytes in
      Result { () throws(SourceProblem) in
        var lexer = Lexer(bytes, into: list, line: line)
        try lexer.run()
        return (lexer.ignores, lexer.imports, lexer.constants, lexer.macros)
      }
    }.get()
  }

  typealias Gathered = (ignores: [IgnoreComment], imports: [String], constants: [Property], macros: [Method])
}
