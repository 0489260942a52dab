struct Token {
  enum Kind: UInt8 {
    /// An identifier or a keyword, with any `@`, `#` or `$` before it.
    case word
    case number, string, `operator`, opening, closing
    /// `,`, `;`, `:`, `.`, `\` or a lone `@`.
    case punctuation
    case end
  }

  /// The token's place in ``TokenList/spellings``.
  let spelling: Int32
  let line: Int32
  /// For an opening bracket, the index of the one that closes it. For a string with interpolations, how many
  /// characters stand before the `(` of each: 1 in `\(a)`, and 2 in `\#(a)`.
  var partner: Int32 = 0
  let kind: Kind
  let followsSpace: Bool
  let startsLine: Bool
  /// A word in backticks, which is never a keyword.
  var isEscaped = false
}

/// The tokens of a file. Each spelling is stored once, so a token is 16 bytes and a search compares integers.
///
/// Only the lexer writes to it, before anything else holds it. So threads can share it with no lock.
final class TokenList: @unchecked Sendable {
  let path: String
  let language: SourceLanguage
  // The lexer writes these for each token, and Swift's run-time check of that would take a tenth of its time.
  @exclusivity(unchecked) var tokens: [Token] = []
  /// A string keeps its opening quote, so that it never equals a keyword.
  @exclusivity(unchecked) private(set) var spellings: [String] = []
  /// The last spelling seen with each cheap checksum. Most tokens are found here, which spares them the costly hash.
  @exclusivity(unchecked) private var recent = [Int32](repeating: 0, count: 256)
  @exclusivity(unchecked) private var numbers: [String: Int32] = [:]
  @exclusivity(unchecked) private(set) var filter = WordFilter()

  init(path: String, language: SourceLanguage) {
    self.path = path
    self.language = language
  }

  func number(of spelling: String) -> Int32 {
    let key = WordFilter.Key(spelling)
    let checksum = (key.bits.0 ^ key.bits.1) & 0xFF
    let guess = recent[checksum]
    if guess < spellings.count, spellings[Int(guess)] == spelling { return guess }
    let number = lookUp(spelling, key: key)
    recent[checksum] = number
    return number
  }

  /// Makes room for the spellings that a text of this length is likely to have, since growing hashes them all again.
  func expect(bytes: Int) {
    let (bytesPerSpelling, mostExpected) = (48, 1024)
    numbers.reserveCapacity(min(bytes / bytesPerSpelling, mostExpected))
  }

  private func lookUp(_ spelling: String, key: WordFilter.Key) -> Int32 {
    if let known = numbers[spelling] { return known }
    let number = Int32(spellings.count)
    spellings.append(spelling)
    numbers[spelling] = number
    filter.insert(key)
    return number
  }

  func knownNumber(of word: String) -> Int32? { numbers[word] }

  func has(_ word: String) -> Bool { numbers[word] != nil }

  func has(_ word: String, in range: Range<Int>) -> Bool {
    guard let number = numbers[word] else { return false }
    return tokens[range].contains { $0.spelling == number }
  }

  /// Each identifier once, in order.
  func words(in range: Range<Int>) -> [String] {
    var seen: Set<Int32> = []
    return tokens[range].filter { $0.kind == .word && seen.insert($0.spelling).inserted }
      .map { spellings[Int($0.spelling)] }
  }
}
