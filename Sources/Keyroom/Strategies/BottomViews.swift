/// The kept views that stand at the bottom of the screen with no constraint to grow, as a pinned button does in a dump.
/// `auto` can lift them alone, to where a constraint would have put them.
struct BottomViews {
  private(set) var kept: [ViewIndex] = []
  /// What to lift for them: each one, or the footer that holds it.
  private(set) var groups: [ViewIndex] = []

  /// Room for a link or a line of small print under a button.
  private static var largestGap: Double { 100 }

  /// They depend on neither the focus nor the keyboard, so that a hide lists what a show has lifted.
  init(on screen: AdjustedScreen) {
    guard screen.chosenView == nil, screen.options.chat == nil else { return }
    for view in screen.tree.keepVisible {
      guard let group = Self.group(around: view, in: screen.tree), screen.tree.spend(groups.count) else { continue }
      kept.append(view)
      guard !groups.contains(where: { screen.tree.view($0, holds: group) }) else { continue }
      groups = groups.filter { !screen.tree.view(group, holds: $0) } + [group]
    }
  }

  /// The outermost view around `view` that starts in the window's lowest third and holds no field or list.
  static func group(around view: ViewIndex, in tree: ViewTree) -> ViewIndex? {
    guard tree.spend(onRects: tree.depth + 2), !tree.nodes[view].isHidden, tree.scrollView(around: view) == nil,
      !tree.isInAccessoryBar(view), !tree.isMoved(view, by: { _ in true })
    else { return nil }
    let groups = tree.ancestry(of: view).prefix { group in
      let family = group..<tree.nodes[group].end
      return tree.windowRect(of: group).y >= tree.window.height * 2 / 3 && tree.spend(family.count)
        && !family.contains { tree.nodes[$0].type.isField || tree.nodes[$0].scroll != nil }
    }
    guard let group = groups.last else { return nil }
    let rect = tree.windowRect(of: group)
    return rect.y < tree.window.maxY && tree.safeBottom - rect.maxY <= largestGap ? group : nil
  }

  /// Lifts them together, and counts them as bars, so that the content clears them too.
  func lift(on screen: inout AdjustedScreen) {
    let rects = groups.map(screen.tree.windowRect)
    guard let bottom = rects.map(\.maxY).max(), bottom > screen.keyboard.top + tolerance else { return }
    let gap = (screen.tree.safeBottom - bottom).clamped(0, screen.padding)
    for (group, rect) in zip(groups, rects) {
      screen.tree.nodes[group].lift = bottom + gap - screen.keyboard.top
      screen.moved.append((group, rect))
    }
    screen.tree.bars += groups.filter { screen.tree.nodes[$0].type != .bar }
  }
}
