import Keyroom

extension Autoresizing {
  package static let filling = Autoresizing(
    start: PerAxis { _ in Rule(constant: 0, share: 0) }, length: PerAxis { _ in Rule(constant: 0, share: 1) })

  /// The flexible parts share a change in the superview's size in proportion to their lengths.
  package init(_ frame: Rect, in superview: Size, mask: ResizingMask) {
    let rules = PerAxis { axis in
      let total = superview.length(axis)
      let lengths = [frame.start(axis), frame.length(axis), total - frame.start(axis) - frame.length(axis)]
      let flexible = (axis == .horizontal ? 0..<3 : 3..<6).map { Double(mask.rawValue >> UInt8($0) & 1) }
      var weights = zip(flexible, lengths).map { $0 * abs($1) }
      if weights.reduce(0, +) < tolerance { weights = flexible }
      let sum = max(tolerance, weights.reduce(0, +))
      return zip(lengths, weights).map { Rule(constant: $0 - $1 / sum * total, share: $1 / sum) }
    }
    self.init(start: PerAxis { rules[$0][0] }, length: PerAxis { rules[$0][1] })
  }
}
