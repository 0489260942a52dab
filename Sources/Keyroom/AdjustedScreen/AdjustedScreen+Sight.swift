/// How much of something the user can see.
package struct Sight {
  package var extent: ViewVisibility.Extent
  /// How much of its height is out of sight.
  package var hiddenHeight: Double
}

extension AdjustedScreen {
  package func sight(of view: ViewIndex) -> Sight {
    sight(of: tree.windowRect(of: view), partOf: view)
  }

  /// It is `nil` unless `view` is the focus and has a caret.
  func sightOfCaret(in view: ViewIndex) -> Sight? {
    guard let caret = tree.nodes[view].caret, view == tree.focus else { return nil }
    return sight(of: tree.windowRect(caret, inside: view), partOf: view, isContent: true)
  }

  /// What is left of a window rect by the window's edges, the scroll views around `view`, and whatever covers it.
  /// With `isContent`, the view's own edges cut it off too.
  package func sight(of windowRect: Rect, partOf view: ViewIndex, isContent: Bool = false) -> Sight {
    guard tree.spend(onRects: tree.rectsPerClip), !tree.nodes[view].isHidden else {
      return Sight(extent: .hidden, hiddenHeight: windowRect.height)
    }
    // A caret can have no width, and still has a place.
    let whole = Rect(
      x: windowRect.x, y: windowRect.y, width: max(1, windowRect.width), height: max(1, windowRect.height))
    var shown = whole.intersection(opening(for: view, at: whole, isContent: isContent))
    var cornerHeight = 0.0

    func cover(by other: Rect) {
      guard other.overlaps(shown) else { return }
      if other.x <= shown.x + tolerance && other.maxX >= shown.maxX - tolerance {
        shown = shown.largerPart(beside: other)
      } else {
        cornerHeight = max(cornerHeight, other.intersection(shown).height)
      }
    }
    if keyboard.overlap > 0 && !tree.isInAccessoryBar(view) { cover(by: keyboard.frame) }
    forEachCover(of: view, cover)

    if shown.width <= tolerance || shown.height <= tolerance {
      return Sight(extent: .hidden, hiddenHeight: windowRect.height)
    }
    let hiddenHeight = min(windowRect.height, whole.height - shown.height + cornerHeight)
    let isWhole = hiddenHeight <= tolerance && shown.width >= whole.width - tolerance
    return Sight(extent: isWhole ? .visible : .partial, hiddenHeight: isWhole ? 0 : hiddenHeight)
  }

  /// Each moved view that now lies over a control, with the first such control. Content that can be scrolled out from
  /// under it counts only if it is watched.
  var collisions: [(mover: ViewIndex, covered: ViewIndex)] {
    guard tree.spend(onRects: tree.nodes.count) else { return [] }
    let watched = Set(watched)
    let controls = tree.nodes.indices.filter { view in
      tree.nodes[view].type.isControl && !tree.nodes[view].isHidden
        && (watched.contains(view) || tree.scrollView(around: view) == nil)
    }
    let movers = moved.prefix(InputLimits.mostFaults)
    guard tree.spend(onRects: controls.count * tree.rectsPerClip), tree.spend(controls.count * movers.count / 4)
    else { return [] }
    let rects = controls.map { tree.clip(tree.windowRect(of: $0), of: $0) }
    return movers.compactMap { mover, from in
      let rect = tree.windowRect(of: mover)
      let covered = controls.indices.first {
        rects[$0].overlaps(rect) && !rects[$0].overlaps(from) && !tree.areRelated(controls[$0], mover)
      }
      return covered.map { (mover, controls[$0]) }
    }
  }

  /// The part of the window that `view` can show in. The top safe area hides what was scrolled or lifted under it.
  private func opening(for view: ViewIndex, at windowRect: Rect, isContent: Bool) -> Rect {
    var opening = tree.window
    var lift = isContent ? 0 : tree.nodes[view].lift
    var ancestor = isContent ? view : tree.nodes[view].parent
    while let current = ancestor {
      lift += tree.nodes[current].lift
      if let scroll = tree.nodes[current].scroll {
        let underBars = tree.upright(tree.scrolls[scroll].systemInsets, of: current).top
        opening = opening.intersection(tree.windowRect(of: current).inset(by: Insets(top: max(0, underBars))))
      }
      ancestor = tree.nodes[current].parent
    }
    guard lift > 0 else { return opening }
    return opening.intersection(tree.window.inset(by: Insets(top: min(tree.safeArea.top, windowRect.y + lift))))
  }
}
