/// A hash that is the same in every process, so that what is ordered by it comes out the same each time.
func digest(_ first: UInt64, _ second: UInt64, _ third: UInt64 = 0) -> UInt64 {
  // The finaliser of SplitMix64 (Steele, Lea and Flood, 2014).
  func mixed(_ value: UInt64) -> UInt64 {
    var bits = value &+ 0x9E37_79B9_7F4A_7C15
    bits = (bits ^ (bits >> 30)) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
    return bits ^ (bits >> 31)
  }
  return mixed(mixed(mixed(first) ^ second) ^ third)
}

extension Int {
  var bits: UInt64 { UInt64(truncatingIfNeeded: self) }
}
