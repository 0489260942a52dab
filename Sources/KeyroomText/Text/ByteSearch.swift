/// Searches bytes for short literals. The standard `firstRange(of:)` is generic, and far slower on them.
extension ArraySlice<UInt8> {
  /// Where `literal` first occurs.
  package func place(of literal: String) -> Int? {
    guard let first = literal.utf8.first else { return startIndex }
    var index = startIndex
    while index < endIndex {
      if self[index] == first, self[index...].begins(with: literal) { return index }
      index += 1
    }
    return nil
  }

  package func has(_ literal: String) -> Bool { place(of: literal) != nil }
  package func begins(with literal: String) -> Bool { starts(with: literal.utf8) }
}
