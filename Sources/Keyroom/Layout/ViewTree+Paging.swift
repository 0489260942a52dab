// A paging scroll view rests only at whole multiples of its size.

extension ViewTree {
  /// The page of `pager` that holds the middle of a window rect, in the pager's own coordinates.
  func page(of pager: ViewIndex, holding windowRect: Rect) -> Rect {
    let (frame, offset) = (self.windowRect(of: pager), self[scroll: pager].contentOffset)
    let belowTop = nodes[pager].isUpsideDown ? frame.maxY - windowRect.midY : windowRect.midY - frame.y
    return page(of: pager, at: Point(x: offset.x + windowRect.midX - frame.x, y: offset.y + belowTop))
  }

  /// The page at which a user's scroll to `offset` comes to rest.
  func page(of pager: ViewIndex, nearest offset: Point) -> Rect {
    let size = nodes[pager].frame.size
    return page(of: pager, at: Point(x: offset.x + size.width / 2, y: offset.y + size.height / 2))
  }

  /// The first page starts at the insets, and the last one where the range ends.
  mutating func turn(_ pager: ViewIndex, to page: Rect, within range: Rect) {
    setOffset(Point(x: page.x > 0 ? page.x : range.x, y: page.y > 0 ? page.y : range.y), of: pager, within: range)
  }

  private func page(of pager: ViewIndex, at contentPoint: Point) -> Rect {
    let size = nodes[pager].frame.size
    let start = { (place: Double, length: Double) in length > 0 ? max(0, (place / length).rounded(.down)) * length : 0 }
    return Rect(origin: Point(x: start(contentPoint.x, size.width), y: start(contentPoint.y, size.height)), size: size)
  }
}
