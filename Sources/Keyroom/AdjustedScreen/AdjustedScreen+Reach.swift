extension AdjustedScreen {
  /// About one line of text: the least of a tall view that is of any use.
  package static var lineHeight: Double { 20 }

  /// Whether the user can bring a view into sight by scrolling. One too tall for that must show each of its ends.
  ///
  /// It tries the scrolls out, and leaves the screen as it found it.
  package mutating func canReach(_ view: ViewIndex) -> Bool {
    guard !tree.nodes[view].isHidden else { return false }
    let height = tree.nodes[view].frame.height
    if canScrollIntoSight(view, from: 0, height: height) { return true }

    // A scrolling view's content ends above its bottom inset, so nobody needs to see the part below that.
    var end = height
    if tree.canTakeInset(view), tree[scroll: view].resting.isScrollEnabled {
      end -= tree.upright(tree[scroll: view].adjustedContentInset, of: view).bottom
    }
    let line = Self.lineHeight
    return end >= line && canScrollIntoSight(view, from: 0, height: line)
      && canScrollIntoSight(view, from: end - line, height: line)
  }

  /// Whether scrolling can show a horizontal strip of a view, which starts `top` below its top edge.
  private mutating func canScrollIntoSight(_ view: ViewIndex, from top: Double, height: Double) -> Bool {
    guard tree.spend(Cost.scratch), tree.spend(onRects: 6 * tree.rectsPerClip) else { return false }
    func strip() -> Rect {
      let rect = tree.windowRect(of: view)
      return Rect(x: rect.x, y: rect.y + top, width: rect.width, height: height)
    }
    let chain = tree.scrollChain(to: view).filter { $0 != view && tree[scroll: $0].resting.isScrollEnabled }
    let offsets = chain.map { tree[scroll: $0].contentOffset }
    defer { for (scrollView, offset) in zip(chain, offsets) { tree[scroll: scrollView].contentOffset = offset } }

    for inner in chain.dropFirst().reversed() {
      scroll(inner, toShow: strip(), in: tree.windowRect(of: inner), padding: 0, range: tree.offsetRange(of: inner))
    }
    var band = tree.window
    for scrollView in chain {
      band = band.intersection(freeBand(of: scrollView))
      scroll(scrollView, toShow: strip(), in: band, padding: 0, range: tree.offsetRange(of: scrollView))
      // A pager also rests at the end of its range, which an inset moves past the last page.
      if tree[scroll: scrollView].resting.isPagingEnabled, strip().maxY > band.maxY + tolerance {
        tree[scroll: scrollView].contentOffset.y = tree.offsetRange(of: scrollView).maxY
      }
    }
    // A view that sticks out sideways is still within reach.
    return sight(of: strip(), partOf: view).hiddenHeight <= min(tolerance, height / 2)
  }
}
