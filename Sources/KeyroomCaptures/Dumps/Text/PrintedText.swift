import Keyroom
import KeyroomText

/// What the dump readers need of text.
extension ArraySlice<UInt8> {
  /// Where `literal` last occurs.
  func lastPlace(of literal: String) -> Int? {
    let first = literal.utf8.first
    return indices.reversed().first { self[$0] == first && self[$0...].begins(with: literal) }
  }

  func ends(with literal: String) -> Bool { suffix(literal.utf8.count).elementsEqual(literal.utf8) }

  /// What follows `literal`, if the text begins with it.
  func past(_ literal: String) -> ArraySlice<UInt8>? {
    begins(with: literal) ? dropFirst(literal.utf8.count) : nil
  }

  /// The longest ending whose bytes all match.
  func ending(while matches: (UInt8) -> Bool) -> ArraySlice<UInt8> {
    self[(lastIndex { !matches($0) }.map { $0 + 1 } ?? startIndex)...]
  }

  var withoutOuterBlanks: ArraySlice<UInt8> {
    drop(while: \.isWhitespace).withoutFinalBlanks
  }

  var withoutFinalBlanks: ArraySlice<UInt8> {
    self[..<ending(while: \.isWhitespace).startIndex]
  }

  var decoded: String { String(decoding: self, as: UTF8.self) }

  /// The numbers of a printed rect, point, size or insets, if each could be a length.
  func lengths(as shape: GeometryText.Shape) -> SIMD4<Double>? {
    guard let numbers = GeometryText.numbers(in: self, as: shape) else { return nil }
    return numbers.indices.allSatisfy { abs(numbers[$0]) < InputLimits.largestLength } ? numbers : nil
  }

  /// `{{0, 20}, {375, 44}}` or `(0 20; 375 44)`.
  var printedRect: Rect? { lengths(as: .rect).flatMap { Rect(dumped: [$0[0], $0[1], $0[2], $0[3]]) } }
}

extension Rect {
  /// From x, y, width and height. It is `nil` if one is missing or is no length, as in `CGRect.null`.
  init?(dumped numbers: [Double?]) {
    let lengths = numbers.compactMap { $0 }.filter { abs($0) < InputLimits.largestLength }
    guard lengths.count == 4 else { return nil }
    self.init(
      x: min(lengths[0], lengths[0] + lengths[2]), y: min(lengths[1], lengths[1] + lengths[3]),
      width: abs(lengths[2]), height: abs(lengths[3]))
  }
}
