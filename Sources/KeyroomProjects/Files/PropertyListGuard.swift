import Keyroom
import KeyroomText

/// Makes a list safe for `PropertyListDecoder`, which recurses once for each level of a text one.
enum PropertyListGuard {
  /// A project file nests five deep.
  private static var limit: Int { 32 }

  /// A text list becomes UTF-8. One in XML loses its prolog, which may name another encoding, and its DOCTYPE.
  static func checked(_ file: [UInt8], isPreprocessed: Bool, limits: InputLimits) throws(InputError) -> [UInt8] {
    if file.starts(with: "bplist".utf8) {
      // Its objects can overlap, so the decoder's work can grow with the square of its size.
      try limits.spend(file.count * file.count / 2048)
      return file
    }
    var text = try TextEncoding.utf8(from: file)
    if isPreprocessed {
      let newline = UInt8(ascii: "\n")
      let lines = text.split(separator: newline, omittingEmptySubsequences: false)
      text = Array(
        lines.map { $0.drop(while: \.isWhitespace).starts(with: "#".utf8) ? [] : $0 }.joined(separator: [newline]))
    }
    guard text.drop(while: \.isWhitespace).starts(with: "<".utf8) else {
      if bracketsAreTooDeep(in: text) { throw .meaning("It nests more than \(limit) deep.") }
      return text
    }
    for opening in ["<?xml", "<!DOCTYPE"] {
      guard let start = text[...].place(of: opening),
        let end = text[start...].firstIndex(of: UInt8(ascii: ">"))
      else { continue }
      text.replaceSubrange(start...end, with: text[start...end].filter(\.isWhitespace))
    }
    var shallow = InputLimits()
    shallow.depth = limit
    _ = try XMLDocument.parse(text, limits: shallow)
    return Array(text.drop(while: \.isWhitespace))
  }

  /// Counts the brackets of an old-style list that lie outside its strings and comments.
  private static func bracketsAreTooDeep(in bytes: [UInt8]) -> Bool {
    var rest = bytes[...]
    var depth = 0
    while let byte = rest.popFirst(), depth <= limit {
      switch Unicode.Scalar(byte) {
      case "{", "(": depth += 1
      case "}", ")": depth = max(0, depth - 1)
      case "\"", "'":
        while let next = rest.popFirst(), next != byte {
          if Unicode.Scalar(next) == "\\" { rest = rest.dropFirst() }
        }
      case "/" where rest.starts(with: "/".utf8): rest = rest.drop { !"\r\n".utf8.contains($0) }
      case "/" where rest.starts(with: "*".utf8):
        rest = rest.dropFirst()
        while !rest.isEmpty, !rest.starts(with: "*/".utf8) { rest.removeFirst() }
        rest = rest.dropFirst("*/".count)
      default: if isPartOfWord(byte) { rest = rest.drop(while: isPartOfWord) }
      }
    }
    return depth > limit
  }

  /// A word needs no quotes, and may hold slashes that start no comment.
  private static func isPartOfWord(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "A"..."Z", "0"..."9", "_", "$", "/", ":", ".", "-": true
    default: false
    }
  }
}
