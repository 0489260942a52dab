/// The inset, and then the least scroll that shows the target with its padding.
enum OffsetRule: StrategyRule {
  static var name: String { "offset" }

  /// Where nested views share out their padding, each round halves what is left to move. A `Double` ends before this.
  private static var mostRounds: Int { 64 }

  static func obstacle(on screen: AdjustedScreen) -> String? {
    // A carousel takes no inset, but can still scroll the focus in from the side.
    if screen.chosenView == nil, let anchor = screen.anchor, let around = screen.tree.scrollView(around: anchor),
      screen.tree.canTakeInset(around)
    {
      return nil
    }
    return InsetRule.obstacle(on: screen)
  }

  static func apply(to screen: inout AdjustedScreen) {
    apply(to: &screen, chat: screen.options.chat == nil ? nil : ChatShift(before: screen, growing: .none))
  }

  static func apply(to screen: inout AdjustedScreen, chat: ChatShift?) {
    var (chain, others) = InsetRule.scrollViews(on: screen)
    for view in chain { screen.manage(view, by: .offset) }
    for view in others { screen.manage(view, by: .offset) }
    screen.seeksTarget = true

    if let chat, screen.movesOffsets {
      let isList = screen.tree.isList
      for list in (chain + others).filter(isList) { chat.shift(list, on: &screen) }
      chain.removeAll(where: isList)
      others.removeAll(where: isList)
    }
    reveal(in: chain, on: &screen)
    for view in others { reveal(in: [view], on: &screen) }
  }

  /// Insets and scrolls nested views, given outermost first.
  private static func reveal(in chain: [ViewIndex], on screen: inout AdjustedScreen) {
    guard screen.movesOffsets, screen.keyboard.state != .hidden else {
      for view in chain {
        InsetRule.inset(view, on: &screen)
        if screen.movesOffsets { screen.tree.clampOffset(of: view) }
      }
      return
    }
    guard chain.count > 1 else { return revealOutermostFirst(chain, on: &screen) }
    // An inner view's insets depend on where the outer ones leave it, so go round until nothing moves.
    for _ in 0..<mostRounds where screen.tree.spend(onRects: 8 * chain.count) {
      let offsets = chain.map { screen.tree[scroll: $0].contentOffset }
      revealWithinOwnBounds(chain, on: &screen)
      revealOutermostFirst(chain, on: &screen)
      if offsets == chain.map({ screen.tree[scroll: $0].contentOffset }) { return }
    }
  }

  /// Each inner view shows the target as if there were no keyboard.
  private static func revealWithinOwnBounds(_ chain: [ViewIndex], on screen: inout AdjustedScreen) {
    InsetRule.inset(chain[0], on: &screen)
    let outerHeight = screen.freeBand(of: chain[0]).height
    for view in chain.dropFirst().reversed() {
      let scroll = screen.tree[scroll: view]
      let bounds = screen.tree.windowRect(of: view).inset(
        by: screen.tree.upright(scroll.resting.contentInset, of: view))
      let room = Size(width: bounds.width, height: min(bounds.height, outerHeight))
      guard let target = screen.target(movedBy: view, scrolling: true, fitting: room) else { continue }
      // The keyboard's inset may yet make the present offset legal.
      let range = scroll.offsetRange(in: screen.tree.nodes[view].frame.size, insets: scroll.resting.contentInset)
        .union(Rect(origin: scroll.contentOffset, size: Size(width: 0, height: 0)))
      screen.scroll(view, toShow: target, in: bounds, padding: screen.padding, range: range)
    }
  }

  /// The outer views move for what is covered, and the inner ones for anything left.
  private static func revealOutermostFirst(_ chain: [ViewIndex], on screen: inout AdjustedScreen) {
    var outerBand = screen.tree.window
    var align = screen.options.align
    for view in chain {
      InsetRule.inset(view, on: &screen)
      outerBand = outerBand.intersection(screen.freeBand(of: view))
      // A view that is wholly covered gets ready for whatever uncovers it.
      let band = outerBand.isEmpty ? screen.tree.windowRect(of: view) : outerBand
      if let target = screen.target(movedBy: view, scrolling: true, fitting: band.size) {
        let range = screen.tree.offsetRange(of: view)
        screen.scroll(view, toShow: target, in: band, padding: screen.padding, align: align, range: range)
      } else {
        screen.tree.clampOffset(of: view)
      }
      if !screen.tree.isCarousel(view) { align = .nearest }
    }
  }
}
