import KeyroomText

/// Marks that a format's output always has together, near its start, and that other files seldom do.
struct DumpSignature: ExpressibleByArrayLiteral {
  private let marks: [String]

  init(arrayLiteral marks: String...) {
    self.marks = marks
  }

  func matches(_ text: ArraySlice<UInt8>) -> Bool { marks.allSatisfy(text.has) }
}

extension LayoutImporter {
  /// How much of a file ``isLikelyCapture(start:)`` looks at.
  package static var signatureLength: Int { 64 << 10 }

  /// Whether a file that a folder happens to hold is worth reading as a capture. `start` may be cut anywhere.
  package static func isLikelyCapture(start: some Collection<UInt8>) -> Bool {
    // Marks are ASCII, so without zeros and backslashes they read the same in UTF-16 and inside a quoted string.
    let text = start.prefix(signatureLength).filter { $0 != 0 && $0 != "\\" }
    return formats.contains { $0.signatures.contains { $0.matches(text[...]) } }
  }

  /// The same for a whole file, in which a long log may come first.
  package static func holdsLikelyCapture(_ bytes: [UInt8]) -> Bool {
    stride(from: 0, to: bytes.count, by: signatureLength / 2).contains { isLikelyCapture(start: bytes[$0...]) }
  }
}
