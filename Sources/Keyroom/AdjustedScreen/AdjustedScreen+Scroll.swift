extension AdjustedScreen {
  /// Scrolls `view` so that `target` lies in `band`, both in window coordinates, as far as `range` allows.
  package mutating func scroll(
    _ view: ViewIndex, toShow target: Rect, in band: Rect, padding: Double, align: AdjustOptions.Align = .nearest,
    range: Rect
  ) {
    if tree[scroll: view].resting.isPagingEnabled {
      return tree.turn(view, to: tree.page(of: view, holding: target), within: range)
    }
    var offset = tree[scroll: view].contentOffset
    // The user is somewhere in a tall field whose top has gone by. Showing its top would throw that place away.
    let isPartWayThrough = target.height > band.height && target.y < band.y && target.maxY > band.y + tolerance
    let rise =
      isPartWayThrough
      ? min(0, target.maxY - band.maxY)
      : Self.move(toShow: target.y...target.maxY, in: band.y...band.maxY, padding: padding, align: align)
    offset.y += tree.offsetChange(forRise: rise, of: view)
    // Padding alone moves nothing sideways: a carousel that shows the target stays where it is.
    if target.x < band.x - tolerance || target.maxX > band.maxX + tolerance {
      offset.x += Self.move(toShow: target.x...target.maxX, in: band.x...band.maxX, padding: padding, align: .nearest)
    }
    tree.setOffset(offset, of: view, within: range)
  }

  /// How far towards the start of `band` the target must move, along one axis.
  private static func move(
    toShow target: ClosedRange<Double>, in band: ClosedRange<Double>, padding: Double, align: AdjustOptions.Align
  ) -> Double {
    let toStart = target.lowerBound - band.lowerBound
    let toEnd = target.upperBound - band.upperBound
    let spare = toStart - toEnd
    // A target that is too long shows its start.
    guard spare >= 0 else { return toStart }
    // Padding gives way, equally on both sides, before anything is hidden.
    let padding = min(padding, spare / 2)
    switch align {
    case .nearest: return Double.zero.clamped(toEnd + padding, toStart - padding)
    case .center: return toStart - spare / 2
    case .top: return toStart - padding
    }
  }
}
