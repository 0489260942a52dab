import Keyroom

extension AdjustedScreen {
  /// Judges a view of a screen that has been laid out.
  func sighting(of view: ViewIndex, needing part: RequiredPart) -> Sighting {
    let topBars = tree.bars.filter { tree.nodes[$0].parent == nil && !tree.view($0, holds: view) }
    let scrollViews = sequence(first: view, next: tree.scrollView(around:)).dropFirst()
    let band = FreeBand(
      window: tree.window, keyboardTop: keyboard.top, topBars: topBars.map(tree.windowRect).filter { $0.y <= 0 },
      scrollViews: scrollViews.map(tree.windowRect), slack: tolerance)
    return Sighting(of: tree.windowRect(of: view), needing: part, in: band)
  }

  /// How much of a view's height is out of sight, as reports give it.
  ///
  /// Besides what lies outside the free band, the engine counts what only a whole layout can tell: a floating keyboard,
  /// and the toolbars, pinned headers and moved views that lie in front.
  func hiddenPoints(of view: ViewIndex) -> Double { sight(of: view).hiddenHeight }
}
