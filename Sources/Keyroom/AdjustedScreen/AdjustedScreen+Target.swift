// The target is what a strategy tries to show. Everything here is in window coordinates.

extension AdjustedScreen {
  /// The caret, if `view` is the focus, has one, and is taller than `room`. A field that fits is shown whole.
  func caretToShow(of view: ViewIndex, fitting room: Double) -> Rect? {
    guard let caret = tree.nodes[view].caret, view == tree.focus else { return nil }
    // A field of one line gains nothing by showing its caret alone in a narrow band, which a lift may yet widen.
    let room = tree.nodes[view].type == .textField ? max(room, heightAboveKeyboard) : room
    return tree.nodes[view].frame.height > room + tolerance ? tree.windowRect(caret, inside: view) : nil
  }

  /// That caret, or else the view's frame.
  func rectToShow(of view: ViewIndex, fitting room: Double) -> Rect {
    caretToShow(of: view, fitting: room) ?? tree.windowRect(of: view)
  }

  /// The anchor, joined with each view of `keepVisible`, in order, that fits in `room` with it.
  ///
  /// Only what moves with `mover` counts: its content if it is scrolled, and all of it if it is lifted.
  func target(movedBy mover: ViewIndex, scrolling: Bool, fitting room: Size) -> Rect? {
    guard tree.spend(onRects: (tree.keepVisible.count + 1) * (tree.rectsPerClip + 1)) else { return nil }
    var target: Rect?
    for view in watched where tree.view(mover, holds: view) && !tree.nodes[view].isHidden {
      // A text view's own scrolling moves its caret, and never its frame.
      let isScrolledItself = scrolling && view == mover
      let caret = caretToShow(of: view, fitting: isScrolledItself ? 0 : room.height)
      if isScrolledItself && caret == nil { continue }
      if scrolling && isPinned(view, in: mover) { continue }

      // What an inner scroll view cuts off, no outer move can show.
      let whole = caret ?? tree.windowRect(of: view)
      var rect = tree.clip(whole, of: view, below: scrolling ? mover : nil)
      if caret != nil && !isScrolledItself { rect = rect.intersection(tree.windowRect(of: view)) }
      guard let sofar = target else {
        target = rect.height > 0 ? rect : whole
        continue
      }
      let joined = sofar.union(rect)
      guard rect.height >= whole.height - tolerance, joined.height <= room.height + tolerance else { continue }
      target =
        joined.width <= room.width ? joined : Rect(x: sofar.x, y: joined.y, width: sofar.width, height: joined.height)
    }
    return target
  }

  /// Whether a view is, or is in, a header or footer of `list`, which no scroll of that list moves.
  private func isPinned(_ view: ViewIndex, in list: ViewIndex) -> Bool {
    !tree.pinned.isEmpty
      && tree.ancestry(of: view).contains { tree.nodes[$0].pinned != nil && tree.nodes[$0].parent == list }
  }
}
