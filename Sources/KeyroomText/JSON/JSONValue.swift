import Keyroom

/// A value in a scanned JSON text. It points into the text, so it is valid only inside ``read(_:_:)``.
///
/// ```swift
/// let width = try JSONValue.read(bytes) { root in root["screen"]?["width"]?.number }
/// ```
@usableFromInline
package struct JSONValue {
  @usableFromInline let text: UnsafePointer<UInt8>
  @usableFromInline let tokens: UnsafePointer<JSONToken>
  @usableFromInline let index: Int

  @inlinable
  init(text: UnsafePointer<UInt8>, tokens: UnsafePointer<JSONToken>, index: Int) {
    (self.text, self.tokens, self.index) = (text, tokens, index)
  }

  /// Scans `text`, which is valid UTF-8, and passes its top value to `body`.
  @inlinable @inline(__always)
  package static func read<Result>(
    _ text: UnsafeBufferPointer<UInt8>, limits: InputLimits = InputLimits(),
    _ body: (JSONValue) throws(InputError) -> Result
  ) throws(InputError) -> Result {
    let tokens = try JSONScanner.tokens(of: text, limits: limits)
    defer { tokens.deallocate() }
    // A text with no address is empty, and has been refused.
    return try body(JSONValue(text: text.baseAddress.unsafelyUnwrapped, tokens: tokens, index: 0))
  }

  @inlinable package var isObject: Bool { token.kind == .object }
  @inlinable package var isArray: Bool { token.kind == .array }
  @inlinable package var isString: Bool { token.kind == .string || token.kind == .escapedString }
  @inlinable package var isNull: Bool { token.kind == .null }

  @inlinable package var bool: Bool? { token.kind == .true ? true : token.kind == .false ? false : nil }
  @inlinable @inline(__always) package var number: Double? {
    token.kind == .smallNumber ? Double(token.smallValue) : token.kind == .number ? otherNumber : nil
  }
  @inlinable package var string: String? { isString ? withText(String.init(validUTF8:)) : nil }

  /// Calls `body` with a string's content, or with a number or literal as it is written.
  @inlinable @inline(__always)
  package func withText<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    token.kind == .escapedString ? unescaped.withUnsafeBufferPointer(body) : body(bytes)
  }

  /// An array's elements. Any other value has none.
  @inlinable package var elements: Elements { Elements(cursor: at(index &+ 1), end: isArray ? Int(token.end) : 0) }

  /// The elements of an array of exactly `count` small whole numbers, four at most. Most frames are such an array.
  @inlinable @inline(__always)
  package func smallNumbers(count: Int) -> SIMD4<Double>? {
    guard isArray, Int(token.end) == index &+ 1 &+ count else { return nil }
    var numbers = SIMD4<Double>()
    for place in 0..<count {
      guard tokens[index &+ 1 &+ place].kind == .smallNumber else { return nil }
      numbers[place] = Double(tokens[index &+ 1 &+ place].smallValue)
    }
    return numbers
  }

  /// An object's members, in the order of the text. Any other value has none.
  @inlinable package var members: Members { Members(cursor: at(index &+ 1), end: isObject ? Int(token.end) : 0) }

  /// The first member whose key is exactly `name`.
  package subscript(name: String) -> JSONValue? {
    members.first { $0.key.withText { $0.elementsEqual(name.utf8) } }?.value
  }

  @usableFromInline var otherNumber: Double? { DecimalNumber.parse(bytes) }
  @usableFromInline var unescaped: [UInt8] { JSONEscapes.resolved(bytes) }

  @inlinable var token: JSONToken { tokens[index] }
  @inlinable var following: Int { token.isContainer ? Int(token.end) : index &+ 1 }

  @inlinable var bytes: UnsafeBufferPointer<UInt8> {
    UnsafeBufferPointer(start: text + Int(token.start), count: token.isContainer ? 0 : Int(token.end &- token.start))
  }

  @inlinable func at(_ index: Int) -> JSONValue {
    JSONValue(text: text, tokens: tokens, index: index)
  }

  @usableFromInline
  package struct Elements: Sequence, IteratorProtocol {
    @usableFromInline var cursor: JSONValue
    @usableFromInline let end: Int

    @inlinable
    init(cursor: JSONValue, end: Int) {
      (self.cursor, self.end) = (cursor, end)
    }

    @inlinable package var count: Int { reduce(0) { count, _ in count &+ 1 } }

    @inlinable package mutating func next() -> JSONValue? {
      guard cursor.index < end else { return nil }
      defer { cursor = cursor.at(cursor.following) }
      return cursor
    }
  }

  @usableFromInline
  package struct Members: Sequence, IteratorProtocol {
    @usableFromInline var cursor: JSONValue
    @usableFromInline let end: Int

    @inlinable
    init(cursor: JSONValue, end: Int) {
      (self.cursor, self.end) = (cursor, end)
    }

    @inlinable package mutating func next() -> (key: JSONValue, value: JSONValue)? {
      guard cursor.index < end else { return nil }
      let value = cursor.at(cursor.index &+ 1)
      defer { cursor = cursor.at(value.following) }
      return (cursor, value)
    }
  }
}

extension String {
  /// For a short text, such as an id, this is several times quicker than `String(decoding:as:)`.
  @usableFromInline
  package init(validUTF8 text: UnsafeBufferPointer<UInt8>) {
    self.init(unsafeUninitializedCapacity: text.count) { $0.initialize(fromContentsOf: text) }
  }
}

extension JSONValue {
  /// Scans a JSON file, however it was saved.
  package static func read<Result>(
    file bytes: [UInt8], limits: InputLimits, _ body: (JSONValue) throws(InputError) -> Result
  ) throws(InputError) -> Result {
    try TextEncoding.utf8(from: bytes).withUnsafeBufferPointer { text throws(InputError) in
      try read(text, limits: limits, body)
    }
  }
}
