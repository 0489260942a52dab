// The room that the keyboard and the bars leave. Everything here is in window coordinates.

extension AdjustedScreen {
  /// The keyboard's top edge or, where it overlaps `rect`, that of a bar that rides on the keyboard.
  /// Bars that hold `view`, or move with it, do not count.
  package func keyboardTop(over rect: Rect, for view: ViewIndex) -> Double {
    var top = keyboard.top
    if let bar = tree.accessoryBar, !tree.areRelated(bar, view) { top = min(top, tree.windowRect(of: bar).y) }
    guard tree.spend(onRects: 2 * tree.bars.count + 4), keyboard.top.isFinite else { return top }
    for bar in tree.bars where canCover(bar, view) {
      let barRect = tree.windowRect(of: bar)
      // A constraint or a lift leaves a gap of up to the padding. Any other bar rides only right on the keyboard.
      let widestGap = tree.nodes[bar].constraint == nil && tree.nodes[bar].lift == 0 ? 0 : padding
      let gap = keyboard.top - barRect.maxY
      if gap >= -tolerance, gap <= widestGap + tolerance, barRect.sharesColumn(with: rect) { top = min(top, barRect.y) }
    }
    return top
  }

  /// The height between the top safe area and the keyboard.
  var heightAboveKeyboard: Double { keyboard.top - tree.safeArea.top }

  /// The part of a scroll view that the keyboard, its adjusted insets and whatever covers it leave free.
  package func freeBand(of view: ViewIndex) -> Rect {
    let rect = tree.windowRect(of: view)
    var band = rect.inset(by: tree.upright(tree[scroll: view].adjustedContentInset, of: view)).intersection(tree.window)
    band.height = max(0, min(band.height, keyboardTop(over: rect, for: view) - band.y))
    func exclude(_ cover: Rect) {
      if cover.overlaps(band) { band = band.largerPart(beside: cover) }
    }
    forEachCover(of: view, exclude)
    for header in tree.pinned where tree.nodes[header].parent == view { exclude(tree.windowRect(of: header)) }
    return band
  }

  /// Visits the bars, the pinned views, and the views that a constraint has moved in front of `view`.
  @inline(__always)
  func forEachCover(of view: ViewIndex, _ visit: (Rect) -> Void) {
    let count = tree.bars.count + tree.pinned.count + moved.count
    guard count > 0, tree.spend(onRects: 3 * count) else { return }
    for bar in tree.bars where canCover(bar, view) { visit(tree.windowRect(of: bar)) }
    for header in tree.pinned where canCover(header, view) { visit(tree.windowRect(of: header)) }
    for (mover, _) in moved where mover > view && canCover(mover, view) { visit(tree.windowRect(of: mover)) }
  }

  /// A view in a scroll view covers only others in it. Otherwise two lists would each depend on the other's offset.
  func canCover(_ cover: ViewIndex, _ view: ViewIndex) -> Bool {
    !tree.areRelated(cover, view) && tree.scrollView(around: cover).map { tree.view($0, holds: view) } != false
  }
}

extension Rect {
  /// The part above `cover` or the part below it, whichever is taller.
  package func largerPart(beside cover: Rect) -> Rect {
    let above = max(0, cover.y - y)
    let below = max(0, maxY - cover.maxY)
    return Rect(x: x, y: above >= below ? y : cover.maxY, width: width, height: max(above, below))
  }
}
