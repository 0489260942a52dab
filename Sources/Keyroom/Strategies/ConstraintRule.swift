/// `constant = max(resting, edge − top + min(resting, padding))`, where `edge` is what the gap is measured from.
package enum ConstraintRule: StrategyRule {
  /// The constraints that one pass grows. The others keep their gaps.
  enum Selection {
    /// Those that UIKit grows by itself.
    case keyboardGuides
    /// The app's, as far as the keyboard asks.
    case all
    /// The app's, as far as they can go without pushing the focus or a top bar off the top. One that a scroll can carry
    /// clear stays at rest, or its view would be moved twice.
    case beforeScrolling
    /// None. The app's are still listed, at rest.
    case none
  }

  package static var name: String { "constraint" }

  package static func obstacle(on screen: AdjustedScreen) -> String? {
    guard let chosen = screen.chosenView else {
      return screen.tree.constrained.isEmpty ? "no view has a bottomConstraint" : nil
    }
    return screen.tree.nodes[chosen].constraint == nil
      ? "the target \(screen.tree.name(chosen)) has no bottomConstraint" : nil
  }

  package static func apply(to screen: inout AdjustedScreen) {
    grow(.all, on: &screen)
  }

  static func grow(_ selection: Selection, on screen: inout AdjustedScreen) {
    guard !screen.tree.constrained.isEmpty else { return }
    let resting = screen.tree
    let headroom = selection == .beforeScrolling ? Headroom(on: screen) : nil
    // Outermost first, so that each edge is taken from where its superview has moved to.
    for view in resting.constrained {
      let followers = resting.followers[view] ?? []
      guard let constraint = resting.nodes[view].constraint, resting.spend(onRects: 8 + 4 * followers.count)
      else { continue }
      let isApps = !constraint.isToKeyboardLayoutGuide && (screen.chosenView ?? view) == view
      let isSelected = selection == .keyboardGuides ? constraint.isToKeyboardLayoutGuide : isApps
      if isSelected && isApps { screen.manage(view, by: .constraint) }
      // In an inverted list a view's bottom edge faces away from the keyboard.
      if selection == .none || resting.nodes[view].parent.map({ resting.nodes[$0].isUpsideDown }) == true { continue }
      if selection == .beforeScrolling && screen.chosenView != view && resting.isInVerticalScrollView(view) { continue }

      // The view first follows its edge, less whatever has already carried it.
      let edge = edge(of: constraint, on: view, in: screen.tree)
      let carried = resting.windowRect(of: view).maxY - screen.tree.windowRect(of: view).maxY
      let lag = Self.edge(of: constraint, on: view, in: resting) - edge - carried
      let move = ConstraintMove(view: view, constraint: constraint, followers: followers, lag: lag)

      var growth = isSelected ? wantedGrowth(of: move, from: edge, on: screen) : 0
      if let headroom, growth > 0 { growth = headroom.limit(growth, of: move, in: &screen.tree) }
      move.perform(growth: growth, in: &screen.tree)
      screen.tree.nodes[view].gapGrowth += growth
      for mover in move.covers(in: resting) where !resting.nodes[mover].isHidden {
        let (was, now) = (resting.nodes[mover].frame, screen.tree.nodes[mover].frame)
        if was.y - now.y > tolerance { screen.moved.append((mover, resting.windowRect(of: mover))) }
      }
    }
  }

  private static func wantedGrowth(of move: ConstraintMove, from edge: Double, on screen: AdjustedScreen) -> Double {
    let (gap, top) = (move.constraint.restingGap, screen.keyboard.top)
    if move.constraint.isToKeyboardLayoutGuide {
      // The guide ignores a floating keyboard, and UIKit moves it whether or not there is room.
      guard screen.keyboard.state == .docked else { return 0 }
      return max(0, screen.tree.windowRect(of: move.view).maxY - move.lag + gap - top)
    }
    return min(max(gap, edge - top + min(gap, screen.padding)) - gap, move.constraint.maxGrowth ?? .infinity)
  }

  private static func edge(of constraint: BottomConstraint, on view: ViewIndex, in tree: ViewTree) -> Double {
    let superviewBottom = (tree.nodes[view].parent.map(tree.windowRect) ?? tree.window).maxY
    return constraint.anchor == .safeArea
      ? min(superviewBottom, tree.safeBottom) : superviewBottom
  }
}
