extension ViewTree {
  /// A ``BottomConstraint/Follower`` whose view has been found.
  struct Follower: Sendable {
    let view: ViewIndex
    let top: Double
    let bottom: Double
    var after = 0.0
  }

  /// Raises a view's edges in its superview. A view that has no height left keeps its top.
  mutating func raiseEdges(of view: ViewIndex, top: Double, bottom: Double) {
    nodes[view].frame.y -= top
    nodes[view].frame.height = max(0, nodes[view].frame.height + (top - bottom))
  }

  /// Whether the view, or one around it, moves with a constrained view that `counts`.
  func isMoved(_ view: ViewIndex, by counts: (ViewIndex) -> Bool) -> Bool {
    constrained.contains { leader in
      let followers = followers[leader] ?? []
      guard spend(1 + followers.count), let constraint = nodes[leader].constraint, counts(leader) else {
        return false
      }
      // What merely gets shorter takes none of its subviews along.
      let carries = { (mover: ViewIndex, top: Double) in mover == view || (top > 0 && self.view(mover, holds: view)) }
      return carries(leader, constraint.effect == .move ? 1 : 0) || followers.contains { carries($0.view, $0.top) }
    }
  }

  /// Gives followers to each constraint that lists none. A view follows only the first constraint that reaches it.
  mutating func inferFollowers() {
    var taken = Set(constrained)
    for view in constrained {
      guard let constraint = nodes[view].constraint, constraint.followers == nil else { continue }
      var found: [Follower] = []
      var leaders = [Follower(view: view, top: constraint.effect == .move ? 1 : 0, bottom: 1)]
      while let leader = leaders.popLast(), spend(Cost.scratch) {
        let next = (standing(on: leader) + held(in: leader)).filter { taken.insert($0.view).inserted }
        found += next
        leaders += next
      }
      if !found.isEmpty { followers[view] = found }
    }
  }

  /// The siblings that end where a rising view starts. A bar is pushed up, and a list, or what holds one, gets shorter.
  private func standing(on leader: Follower) -> [Follower] {
    guard leader.top > 0, !nodes[leader.view].isHidden else { return [] }
    let base = nodes[leader.view].frame
    return children(of: nodes[leader.view].parent).prefix { _ in spend(2) }.compactMap { view in
      let frame = nodes[view].frame
      guard frame.maxY.isClose(to: base.y), frame.sharesColumn(with: base) else { return nil }
      if nodes[view].type == .bar { return Follower(view: view, top: leader.top, bottom: leader.top) }
      return endsInList(view) ? Follower(view: view, top: 0, bottom: leader.top) : nil
    }
  }

  /// The subviews of a shrinking view that reach its bottom edge, or are centred in it.
  private func held(in leader: Follower) -> [Follower] {
    let loss = leader.bottom - leader.top
    guard loss > 0, nodes[leader.view].scroll == nil else { return [] }
    let height = nodes[leader.view].frame.height
    return children(of: leader.view).prefix { _ in spend(2) }.compactMap { view in
      let frame = nodes[view].frame
      if frame.maxY.isClose(to: height) {
        let shrinks = frame.y.isClose(to: 0) || endsInList(view)
        return Follower(view: view, top: shrinks ? 0 : loss, bottom: loss)
      }
      return frame.midY.isClose(to: height / 2) ? Follower(view: view, top: loss / 2, bottom: loss / 2) : nil
    }
  }

  /// Whether a view scrolls vertically, or is a container whose bottom edge is that of one that does.
  private func endsInList(_ view: ViewIndex) -> Bool {
    if nodes[view].scroll != nil { return canTakeInset(view) && !isCarousel(view) }
    return nodes[view].type == .view
      && children(of: view).contains {
        spend(1) && nodes[$0].frame.maxY.isClose(to: nodes[view].frame.height) && endsInList($0)
      }
  }
}
