import KeyroomText

/// A place in a file's bytes. This is the hot path, and the one unsafe type of the reader: it checks every read.
struct SourceBytes {
  private let start: UnsafePointer<UInt8>?
  private let count: Int
  private(set) var offset = 0
  private(set) var line: Int

  init(_ bytes: UnsafeBufferPointer<UInt8>, line: Int) {
    self.line = line
    start = bytes.baseAddress
    count = bytes.count
  }

  var isAtEnd: Bool { offset >= count }
  var isAtLineEnd: Bool { offset >= count || self[0] == .lineFeed || self[0] == .carriageReturn }

  /// Zero past the end.
  subscript(ahead: Int) -> UInt8 {
    guard let start, offset &+ ahead < count else { return 0 }
    return start[offset &+ ahead]
  }

  mutating func advance() {
    guard offset < count else { return }
    let byte = self[0]
    offset &+= 1
    if byte == .lineFeed || (byte == .carriageReturn && self[0] != .lineFeed) { line &+= 1 }
  }

  mutating func advance(by length: Int) {
    for _ in 0..<length { advance() }
  }

  mutating func skipWord() {
    while self[0].isWordByte, lengthOfWideSpace == 0 { offset &+= 1 }
  }

  mutating func skipLine() {
    while !isAtLineEnd { offset &+= 1 }
  }

  func starts(with text: String) -> Bool {
    var text = text
    return text.withUTF8 { text in text.indices.allSatisfy { self[$0] == text[$0] } }
  }

  /// How many of `character` stand in a row, from `ahead` on.
  func run(of character: Unicode.Scalar, from ahead: Int = 0, atMost limit: Int = .max) -> Int {
    var length = 0
    while length < limit, self[ahead + length] == character { length += 1 }
    return length
  }

  /// The length of a no-break space or a byte order mark, which compilers take for a blank. Zero for anything else.
  var lengthOfWideSpace: Int {
    if self[0] < 0x80 { return 0 }
    return starts(with: "\u{A0}") ? 2 : starts(with: "\u{FEFF}") ? 3 : 0
  }

  func text(from first: Int) -> String {
    String(decoding: UnsafeBufferPointer(start: start?.advanced(by: first), count: offset - first), as: UTF8.self)
  }
}

extension UInt8 {
  /// Every byte outside ASCII counts, since identifiers may be in any script.
  var isWordByte: Bool { isLetter || isDigit || self >= 0x80 || self == "_" || self == "$" }

  var isOperatorByte: Bool {
    switch self {
    case "=", "-", "+", "*", "/", "?", "!", "<", ">", "&", "|", "%", "^", "~": true
    default: false
    }
  }
}

extension String {
  /// An operator from outside ASCII, such as `≈`.
  var isMathematical: Bool { unicodeScalars.allSatisfy { $0.properties.generalCategory == .mathSymbol } }
}
