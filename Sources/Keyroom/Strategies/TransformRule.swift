/// `ty = −clamp(target.maxY + sink + padding − top, 0, cap)`, on the top-level view that holds the focus.
enum TransformRule: StrategyRule {
  static var name: String { "transform" }

  static func obstacle(on screen: AdjustedScreen) -> String? {
    if screen.tree.nodes.isEmpty { return "the layout has no views" }
    guard screen.keyboard.state != .hidden, screen.options.lift == .least else { return nil }
    guard let anchor = screen.anchor else { return "the layout has no focus to lift into sight" }
    guard let chosen = screen.chosenView, !screen.tree.view(chosen, holds: anchor) else { return nil }
    return "the target \(screen.tree.name(chosen)) does not hold \(screen.tree.name(anchor))"
  }

  static func apply(to screen: inout AdjustedScreen) {
    screen.seeksTarget = true
    for view in views(on: screen, sparing: []) {
      screen.manage(view, by: .transform)
      screen.tree.nodes[view].lift = lift(of: view, on: screen, within: nil)
    }
  }

  /// The views to manage: the outermost one around the focus that holds none of `bars`.
  static func views(on screen: AdjustedScreen, sparing bars: [ViewIndex]) -> [ViewIndex] {
    if let chosen = screen.chosenView { return [chosen] }
    let tree = screen.tree
    var holdsBar: Set<ViewIndex> = []
    if !bars.isEmpty || tree.accessoryBar != nil {
      for bar in bars + [tree.accessoryBar].compactMap({ $0 }) where tree.spend(tree.depth * 2) {
        holdsBar.formUnion(tree.ancestry(of: bar).dropFirst())
      }
    }
    // Once the focus has resigned, any of them may be the one that was lifted, and a hide must restore it.
    let restoresAll = tree.focus == nil && screen.keyboard.state == .hidden
    if !restoresAll, var view = screen.anchor {
      while let parent = tree.nodes[view].parent, !holdsBar.contains(parent) { view = parent }
      return [view]
    }
    return tree.nodes.indices.filter { view in
      guard let parent = tree.nodes[view].parent else { return restoresAll || tree.nodes[view].type != .bar }
      return restoresAll && holdsBar.contains(parent)
        && (view..<tree.nodes[view].end).contains { tree.nodes[$0].type.isField }
    }
  }

  /// With `headroom`, as under `auto`, it lifts only what is covered, and never puts the focus out of sight.
  static func lift(of view: ViewIndex, on screen: AdjustedScreen, within headroom: Headroom?) -> Double {
    guard screen.keyboard.overlap > 0 else { return 0 }
    if headroom == nil && screen.options.lift == .keyboard { return screen.keyboard.overlap }
    guard let anchor = screen.anchor, !screen.tree.isInAccessoryBar(anchor) else { return 0 }

    let top = screen.keyboardTop(over: screen.tree.windowRect(of: view), for: view)
    let ceiling =
      headroom?.ceiling(over: screen.rectToShow(of: anchor, fitting: 0), in: screen.tree) ?? screen.tree.safeArea.top
    let room = Size(width: screen.tree.window.width, height: top - ceiling)
    guard let target = screen.target(movedBy: view, scrolling: false, fitting: room),
      headroom == nil || isCovered(target, below: top, room: room, on: screen)
    else { return 0 }

    var wanted = target.maxY + screen.padding - top
    if screen.options.lift == .keyboard {
      wanted = screen.keyboard.overlap
    } else if wanted > 0 {
      wanted += screen.sink(of: target, liftedWith: view)
    }
    let anchorTop = screen.rectToShow(of: anchor, fitting: room.height).y
    return wanted.clamped(0, min(screen.keyboard.overlap, anchorTop - ceiling))
  }

  /// Missing padding is not cover. Nor is the end of a tall field that the user can already scroll through.
  private static func isCovered(_ target: Rect, below top: Double, room: Size, on screen: AdjustedScreen) -> Bool {
    guard let anchor = screen.anchor, target.maxY > top + tolerance else { return false }
    let isTall = target.height > room.height + tolerance
    return !(isTall && top - target.y >= 2 * AdjustedScreen.lineHeight && !screen.tree.scrollChain(to: anchor).isEmpty)
  }
}
