/// Tells at a glance that a file does not have a word. A search asks thousands of files for the same one.
///
/// It is a Bloom filter with two bits for each word.
struct WordFilter: Sendable {
  struct Key {
    let bits: (Int, Int)

    init(_ word: String) {
      var word = word
      // FNV-1a
      let hash = word.withUTF8 { $0.reduce(UInt64(0xCBF2_9CE4_8422_2325)) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 } }
      bits = (Int(hash >> 52), Int((hash >> 20) & 0xFFF))
    }
  }

  private var words = [UInt64](repeating: 0, count: 64)

  mutating func insert(_ key: Key) {
    words[key.bits.0 / 64] |= 1 << UInt64(key.bits.0 % 64)
    words[key.bits.1 / 64] |= 1 << UInt64(key.bits.1 % 64)
  }

  func mayContain(_ key: Key) -> Bool {
    words[key.bits.0 / 64] >> UInt64(key.bits.0 % 64) & 1 == 1
      && words[key.bits.1 / 64] >> UInt64(key.bits.1 % 64) & 1 == 1
  }
}
