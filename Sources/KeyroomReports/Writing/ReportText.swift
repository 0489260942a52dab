import Keyroom
import KeyroomText

/// The lines of a report. They are paid for as they are added, so that no report can grow past the limits.
struct ReportText {
  private(set) var bytes: [UInt8] = []
  private let limits: InputLimits

  /// The columns of a small terminal.
  static var width: Int { 80 }

  init(within limits: InputLimits) {
    self.limits = limits
  }

  /// Adds a line in which users' text is already escaped.
  mutating func add(escaped line: String) throws(InputError) {
    try limits.spend(onText: line.utf8.count, after: bytes.count)
    bytes += line.utf8
    bytes += "\n".utf8
  }

  /// Adds a line for a terminal or a log.
  mutating func add(_ line: String = "") throws(InputError) {
    try add(escaped: line.logSafe)
  }

  mutating func add(_ lines: some Sequence<String>) throws(InputError) {
    for line in lines { try add(line) }
  }

  /// Adds sentences, broken at spaces. Code between backticks stays on one line, so that it can be copied.
  /// The first line of a paragraph that `hangs` has no indent.
  mutating func add(wrapping text: String, indent: String = "", hangs: Bool = false) throws(InputError) {
    var (line, columns, isInCode) = ("", 0, false)
    var margin = hangs ? "" : indent
    let words = text.split { character in
      if character == "`" { isInCode.toggle() }
      return character == " " && !isInCode
    }
    for word in words {
      if columns > 0, margin.count + columns + " ".count + word.count > Self.width {
        try add(margin + line)
        (line, columns, margin) = ("", 0, indent)
      }
      let piece = columns == 0 ? String(word) : " " + word
      line += piece
      columns += piece.count
    }
    try add(margin + line)
  }
}

extension InputLimits {
  /// Wording and escaping a byte costs about this many units.
  private static var workPerByteOfText: Int { 2 }

  /// Pays for `count` more bytes of an answer that has `written` so far.
  func spend(onText count: Int, after written: Int) throws(InputError) {
    try admit(answerOf: written + count)
    try spend(count * Self.workPerByteOfText)
  }
}

extension String {
  /// Safe for a terminal, and with nothing that a CI runner takes for a command.
  ///
  /// GitHub Actions obeys a line that starts with `::`, even after blanks, and `##[` anywhere. Azure obeys `##vso[`.
  package var logSafe: String {
    var line = terminalSafe
    if line.utf8.contains(UInt8(ascii: "#")) {
      var isAfterHash = false
      let scalars = line.unicodeScalars.map { scalar -> Unicode.Scalar in
        defer { isAfterHash = scalar == "#" }
        return isAfterHash && scalar == "#" ? "＃" : scalar
      }
      line = String(UnicodeScalarView(scalars))
    }
    let content = line.unicodeScalars.drop(while: \.properties.isWhitespace)
    // A file of such a name is still found with this before it.
    if content.starts(with: "::".unicodeScalars) {
      line.unicodeScalars.insert(contentsOf: "./".unicodeScalars, at: content.startIndex)
    }
    return line
  }

  func cut(to length: Int) -> String {
    count > length ? prefix(length - 1) + "…" : self
  }
}

/// Such as `1 scene` or `2 scenes`.
func counted(_ count: Int, _ noun: String) -> String {
  "\(count) \(noun)\(count == 1 ? "" : "s")"
}

/// The first `most` names with commas between them, and `rest` for a count of the others. A single other is named too.
func listed(_ names: [String], most: Int, rest: String = "more") -> String {
  guard names.count - 1 > most else { return names.joined(separator: ", ") }
  return (names.prefix(most) + ["and \(names.count - most) \(rest)"]).joined(separator: ", ")
}
