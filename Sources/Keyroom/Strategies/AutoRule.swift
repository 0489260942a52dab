/// Constraints, then scrolling on the layout that results, then a transform for what is still covered.
///
/// Each step sees what the last one did, so the keyboard is counted once.
enum AutoRule: StrategyRule {
  /// The ways to go about it, in the order in which they are tried.
  enum Plan: CaseIterable {
    case usual
    /// The kept views at the bottom are lifted alone, and nothing that holds them is.
    case liftingBottomViews
    /// What a constraint has moved counts as a bar, so that insets and a lift clear it too.
    case clearingMovedViews
    case withoutConstraints
    /// Nothing moves, so nothing can be lost.
    case insetsOnly

    var constraints: ConstraintRule.Selection {
      self == .withoutConstraints || self == .insetsOnly ? .none : .beforeScrolling
    }
  }

  /// Two choices nearly always agree. This bounds those that never would.
  private static var mostChoices: Int { 4 }

  static var name: String { "auto" }

  static func obstacle(on screen: AdjustedScreen) -> String? { nil }

  static func apply(to screen: inout AdjustedScreen) {
    let start = screen
    let bottom = BottomViews(on: screen)
    follow(screen.plan, on: &screen, bottom: bottom)
    if screen.movesOffsets && screen.keyboard.state != .hidden {
      let check = HarmCheck(start: start, bottom: bottom)
      if !check.isFaultless(screen) { screen = bestOutcome(from: start, usual: screen, check: check) }
    }
    screen.credited = busiest(on: screen, since: start.tree)
  }

  /// The harmless plan that shows most of the focus. Which that is can turn on the offsets, so the choice is made
  /// again from those that it gives, and a caller who posts them back gets the same answer.
  private static func bestOutcome(from start: AdjustedScreen, usual: AdjustedScreen, check: HarmCheck) -> AdjustedScreen
  {
    var best = bestPlan(from: start, check: check) ?? usual
    var scrolled = start
    for _ in 0..<mostChoices where start.options.chat == nil {
      let offsets = best.tree.scrolls.map(\.contentOffset)
      guard offsets != scrolled.tree.scrolls.map(\.contentOffset) else { break }
      for place in offsets.indices { scrolled.tree.scrolls[place].contentOffset = offsets[place] }
      guard let next = bestPlan(from: scrolled, check: check) else { break }
      best = next
    }
    return best
  }

  private static func bestPlan(from start: AdjustedScreen, check: HarmCheck) -> AdjustedScreen? {
    var best: AdjustedScreen?
    for plan in start.tree.constrained.isEmpty ? [.usual, .liftingBottomViews, .insetsOnly] : Plan.allCases {
      if plan == .liftingBottomViews && check.bottom.groups.isEmpty { continue }
      guard start.tree.spend(start.tree.costOfCopy) else { break }
      var end = start
      follow(plan, on: &end, bottom: check.bottom)
      if plan == .liftingBottomViews && !end.collisions.isEmpty { continue }
      if check.isFaultless(end) { return end }
      if check.isHarmless(end), best.map({ check.isBetter(end, than: $0) }) != false { best = end }
    }
    return best
  }

  private static func follow(_ plan: Plan, on screen: inout AdjustedScreen, bottom: BottomViews) {
    let (movesOffsets, headroom) = (screen.movesOffsets, Headroom(on: screen))
    let chat = screen.options.chat == nil ? nil : ChatShift(before: screen, growing: plan.constraints)
    screen.plan = plan
    ConstraintRule.grow(plan.constraints, on: &screen)
    if plan == .clearingMovedViews { screen.tree.bars += screen.moved.map(\.view) }
    if plan == .liftingBottomViews { bottom.lift(on: &screen) }

    screen.movesOffsets = movesOffsets && plan != .insetsOnly
    OffsetRule.apply(to: &screen, chat: chat)
    screen.movesOffsets = movesOffsets

    let lifted = TransformRule.views(on: screen, sparing: headroom.topBars)
    for view in lifted + bottom.groups.filter({ !lifted.contains($0) }) { screen.manage(view, by: .transform) }
    for view in lifted where plan != .insetsOnly {
      if plan == .liftingBottomViews && bottom.groups.contains(where: { screen.tree.view(view, holds: $0) }) {
        continue
      }
      screen.tree.nodes[view].lift = TransformRule.lift(of: view, on: screen, within: headroom)
      releaseInsetOfTextView(liftedWith: view, on: &screen)
    }
  }

  /// A covered text view's inset can be as tall as the view. Kept after a lift, it would leave no room for the text.
  private static func releaseInsetOfTextView(liftedWith lifted: ViewIndex, on screen: inout AdjustedScreen) {
    let lift = screen.tree.nodes[lifted].lift
    guard lift > 0, let focus = screen.tree.focus, screen.tree.canTakeInset(focus), screen.chosenView == nil
    else { return }

    // Only the lift that the focus itself needs counts, so that the inset does not depend on how views are grouped.
    let coveredBeforeLift =
      screen.rectToShow(of: focus, fitting: screen.heightAboveKeyboard).maxY + lift - screen.keyboard.top
    let liftForFocus = coveredBeforeLift > tolerance ? coveredBeforeLift + screen.padding : 0
    let liftForOthers = screen.options.lift == .keyboard ? 0 : max(0, lift - liftForFocus)
    InsetRule.inset(focus, on: &screen, lowerBy: liftForOthers)

    // The offset must stay in range.
    let scroll = screen.tree[scroll: focus]
    if scroll.contentOffset.y > screen.tree.offsetRange(of: focus).maxY {
      let end = scroll.contentOffset.y + screen.tree.nodes[focus].frame.height
      screen.tree[scroll: focus].contentInset.bottom =
        (end - scroll.contentSize.height - scroll.systemInsets.bottom).denoised
    }
  }

  /// The strategy that moved a view furthest. An inset moves nothing, so it counts only when it is all there is.
  private static func busiest(on screen: AdjustedScreen, since resting: ViewTree) -> Strategy {
    var best = (strategy: Strategy.none, distance: 0.0)
    for entry in screen.managed {
      var distance = screen.tree.nodes[entry.view].lift
      if entry.strategy == .constraint { distance = screen.tree.nodes[entry.view].gapGrowth }
      if entry.strategy == .offset {
        let (was, now) = (resting[scroll: entry.view], screen.tree[scroll: entry.view])
        distance = max(abs(now.contentOffset.x - was.contentOffset.x), abs(now.contentOffset.y - was.contentOffset.y))
        if best.strategy == .none && now.contentInset != was.contentInset { best.strategy = .inset }
      }
      if distance.denoised > best.distance { best = (entry.strategy, distance.denoised) }
    }
    return best.strategy
  }
}
