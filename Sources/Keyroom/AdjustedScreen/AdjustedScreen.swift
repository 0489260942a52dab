/// A screen with a keyboard on it, while a strategy rearranges it.
package struct AdjustedScreen: Sendable {
  package struct Managed: Hashable, Sendable {
    package let view: ViewIndex
    package let strategy: Strategy

    package var isScrolled: Bool { strategy == .inset || strategy == .offset }
  }

  package var tree: ViewTree
  package var keyboard: KeyboardPlacement
  package let options: AdjustOptions
  package var warnings: [Warning] = []
  /// The view that `options.target` names.
  package let chosenView: ViewIndex?
  /// The views that the answer lists.
  package var managed: [Managed] = []
  /// The views that a constraint has moved, or that were lifted alone, with the window rects that they left.
  package var moved: [(view: ViewIndex, from: Rect)] = []
  /// The strategy that the answer names.
  package var credited = Strategy.none
  /// Off to rebuild an earlier moment, whose offsets are the given ones.
  package var movesOffsets = true
  /// The visibility of ``watched`` before the strategy.
  package var extentsBefore: [ViewVisibility.Extent] = []
  /// Whether the strategy sets out to show the target, and does not only make room for it.
  package var seeksTarget = false
  /// How `auto` goes about it. It is chosen anew whenever offsets may move.
  var plan = AutoRule.Plan.usual
  /// The views as they were before UIKit moved any, if it has.
  var nodesAtRest: [ViewTree.Node]?
  /// Where each chat list's content stood before a layout changed under it.
  var previousFloors = [ViewIndex: Double]()

  /// With no `keyboard`, it is hidden.
  package init(_ tree: consuming ViewTree, keyboard: KeyboardPlacement? = nil, options: AdjustOptions) {
    chosenView = if let id = options.target { tree.index(of: id) } else { nil }
    self.keyboard = if let keyboard { keyboard } else { KeyboardPlacement(overlap: 0, in: tree) }
    self.tree = tree
    self.options = options
  }

  package mutating func apply(_ strategy: Strategy) {
    noteVisibility()
    credited = strategy
    guard tree.spend(tree.costOfCopy + Cost.scratch) else { return }
    if tree.followsKeyboardGuide || tree.accessoryBar != nil { followKeyboard() }
    strategy.rule.apply(to: &self)
  }

  /// What UIKit moves with no code in the app.
  private mutating func followKeyboard() {
    nodesAtRest = tree.nodes
    if tree.followsKeyboardGuide { ConstraintRule.grow(.keyboardGuides, on: &self) }
    guard let bar = tree.accessoryBar, keyboard.state == .docked else { return }
    let rise = max(0, tree.windowRect(of: bar).y - keyboard.top)
    tree.raiseEdges(of: bar, top: rise, bottom: rise)
  }

  package mutating func noteVisibility() {
    extentsBefore = extents()
  }

  /// Out of line, because a mutating method copies the screen for each question that it asks.
  @inline(never)
  private func extents() -> [ViewVisibility.Extent] {
    watched.map { tree.spend(onRects: 1) ? sight(of: $0).extent : .hidden }
  }

  package mutating func manage(_ view: ViewIndex, by strategy: Strategy) {
    managed.append(Managed(view: view, strategy: strategy))
  }

  /// The view that matters most: the focus or, with none, the first of `keepVisible`.
  package var anchor: ViewIndex? { tree.focus ?? tree.keepVisible.first }

  /// The gap to leave around the target: the anchor's own, or else the option.
  var padding: Double { anchor.flatMap { tree.nodes[$0].padding } ?? options.padding }

  /// The focus, then the views of `keepVisible`.
  package var watched: Watched { Watched(focus: tree.focus, others: tree.keepVisible) }
}

/// The focus and `keepVisible` as one sequence with no repeats, made without allocating.
package struct Watched: Sequence, IteratorProtocol {
  package let focus: ViewIndex?
  package let others: [ViewIndex]
  private var place = -1

  package init(focus: ViewIndex?, others: [ViewIndex]) {
    self.focus = focus
    self.others = others
  }

  package mutating func next() -> ViewIndex? {
    while place < others.count {
      defer { place += 1 }
      if place < 0, let focus { return focus }
      if place >= 0, others[place] != focus { return others[place] }
    }
    return nil
  }
}
