extension AdjustedScreen {
  /// Reports the screen as it now is.
  @inline(never)
  package func answer(animation: KeyboardAnimation) -> Answer {
    var visibility: [ViewVisibility] = []
    visibility.reserveCapacity(extentsBefore.count)
    var isAllInSight = true
    for (view, before) in zip(watched, extentsBefore) {
      guard tree.spend(onRects: 2) else { break }
      let rect = tree.windowRect(of: view)
      let after = sight(of: rect, partOf: view).extent
      if after != .visible { isAllInSight = false }
      visibility.append(
        ViewVisibility(
          view: tree.nodes[view].id, before: before, after: after, isReachable: after == .visible,
          frame: Rect(x: rect.x.denoised, y: rect.y.denoised, width: rect.width.denoised, height: rect.height.denoised),
          caret: tree.nodes[view].caret == nil ? nil : sightOfCaret(in: view)?.extent))
    }
    let isPlain = isAllInSight && moved.isEmpty && keyboard.state != .floating && anchor != nil
    let warnings = isPlain ? warnings : warnings(completing: &visibility)
    _ = tree.spend((visibility.count + managed.count + warnings.count + 1) * Cost.entry)
    let adjustments = managed.map { Adjustment(of: $0.view, in: tree, by: $0.strategy) }
    return Answer(
      strategy: credited, keyboard: keyboard, adjustments: adjustments, animation: animation,
      visibility: visibility, warnings: warnings)
  }

  /// Also finds out which of the views that are out of sight can be reached. That takes a copy of the screen to scroll.
  @inline(never)
  private func warnings(completing visibility: inout [ViewVisibility]) -> [Warning] {
    guard tree.spend(tree.scrolls.count * Cost.copiedNode) else { return warnings }
    var screen = self
    for (place, view) in zip(visibility.indices, watched) where visibility[place].after != .visible {
      visibility[place].isReachable = screen.canReach(view)
      screen.warnOutOfSight(view, isReachable: visibility[place].isReachable)
    }
    if !moved.isEmpty { screen.warnOfCollisions() }
    if keyboard.state == .floating { screen.warnOfIgnoredKeyboard() }
    if seeksTarget && anchor == nil && keyboard.overlap > 0 { screen.warnOfNoFocus() }
    return screen.warnings
  }

  private mutating func warnOutOfSight(_ view: ViewIndex, isReachable: Bool) {
    let name = tree.name(view)
    if tree.nodes[view].isHidden { return warn(.hiddenView, "\(name) is hidden, so nothing can show it.", view) }
    if view == anchor { warnOfPixels(around: view) }
    guard keyboard.state != .hidden else { return }
    let sight = sightOfCaret(in: view) ?? sight(of: view)
    guard sight.extent != .visible else { return }
    let loss = "\(sight.hiddenHeight.readable) points of \(name) stay out of sight"
    if view == tree.focus {
      if !isReachable { warn(.focusHidden, "\(loss), and it is the focus.", view) }
    } else if seeksTarget {
      let remedy = isReachable ? "The user can scroll to it." : "No scrolling reaches it." + adviceIfAtBottom(view)
      warn(.doesNotFit, "\(loss): it cannot be shown together with the rest of the target. \(remedy)", view)
    } else if !isReachable {
      warn(.unreachable, "\(loss), and no scrolling reaches it.", view)
    }
  }

  private func adviceIfAtBottom(_ view: ViewIndex) -> String {
    guard let group = BottomViews.group(around: view, in: tree),
      !managed.contains(Managed(view: group, strategy: .transform))
    else { return "" }
    return " It stands at the bottom of the screen, where the auto strategy can lift it alone."
  }

  /// A control much wider than the window, or a top-level view that is much taller too, was measured in pixels.
  private mutating func warnOfPixels(around view: ViewIndex) {
    let (window, root) = (tree.window, tree.root(of: view))
    let (least, most) = (1.5, Size.pixelScales.max() ?? 1)
    func isScaled(_ length: Double, from whole: Double) -> Bool {
      length > whole * least && length <= whole * most + tolerance
    }
    func isTooWide(_ view: ViewIndex) -> Bool { isScaled(tree.nodes[view].frame.width, from: window.width) }
    let isRootScaled = isTooWide(root) && isScaled(tree.nodes[root].frame.maxY, from: window.height)
    guard isRootScaled || (tree.nodes[view].type.isControl && isTooWide(view)) else { return }
    let scaled = isRootScaled ? root : view
    let widths = "\(tree.nodes[scaled].frame.width.readable) wide in a window of \(window.width.readable)"
    warn(
      .pixels, "The frame of \(tree.name(scaled)) seems to be in pixels: it is \(widths). Give every length in points.",
      scaled)
  }

  private mutating func warnOfCollisions() {
    for (mover, covered) in collisions {
      warn(.collision, "\(tree.name(mover)) now covers \(tree.name(covered)).", mover)
    }
  }

  private mutating func warnOfIgnoredKeyboard() {
    guard keyboard.overlap == 0, let focus = tree.focus, keyboard.frame.overlaps(rectToShow(of: focus, fitting: 0))
    else { return }
    warn(.floatingKeyboard, "A floating keyboard lies over \(tree.name(focus)). Set floating to avoid it.", focus)
  }

  private mutating func warnOfNoFocus() {
    let covered = tree.nodes.indices.first { view in
      tree.nodes[view].type.isField && tree.nodes[view].isEnabled && !tree.nodes[view].isHidden
        && !tree.isInAccessoryBar(view) && tree.spend(onRects: tree.rectsPerClip)
        && tree.clip(tree.windowRect(of: view), of: view).overlaps(keyboard.frame)
    }
    guard let covered else { return }
    let remedy = "Set the layout's focus to the id of the field being edited."
    warn(.noFocus, "The keyboard covers \(tree.name(covered)), but no view has the focus. \(remedy)", covered)
  }

  private mutating func warn(_ code: Warning.Code, _ detail: String, _ view: ViewIndex) {
    warnings.append(Warning(code, detail, view: tree.nodes[view].id))
  }
}
