// A view that is lifted off the screen's bottom may lose its bottom safe area (radar 35532074), and what is pinned to
// that then sinks by as much. Reports disagree on when it happens, so a lift must be enough both ways.

extension AdjustedScreen {
  /// A view this near to the safe area's bottom, or to a view that stands on it, is taken to be pinned there.
  private static var largestPinnedGap: Double { 48 }

  /// How far `target`, a window rect, may sink inside `lifted`.
  func sink(of target: Rect, liftedWith lifted: ViewIndex) -> Double {
    let lost = tree.safeArea(inside: tree.windowRect(of: lifted)).bottom
    guard lost > 0 else { return 0 }
    let sinks = watched.contains { view in
      guard tree.view(lifted, holds: view), tree.spend(onRects: tree.rectsPerClip) else { return false }
      let rect = tree.windowRect(of: view)
      guard rect.maxY >= target.maxY - tolerance, rect.y < target.maxY else { return false }
      // Content goes where its scroll view goes.
      let placed = tree.scrollChain(to: view).first ?? view
      return placed > lifted && standsOnSafeArea(placed, in: lifted)
    }
    return sinks ? lost : 0
  }

  private func standsOnSafeArea(_ view: ViewIndex, in lifted: ViewIndex) -> Bool {
    let family = lifted + 1..<tree.nodes[lifted].end
    if tree.isMoved(view, by: { family.contains($0) && tree.nodes[$0].constraint?.anchor == .safeArea }) { return true }
    guard tree.spend(onRects: 4 * family.count) else { return false }
    let rect = tree.windowRect(of: view)
    let below = family.filter { !tree.nodes[$0].isHidden && tree.scrollView(around: $0) == nil }.map(tree.windowRect)
      .filter { $0.y >= rect.y - Self.largestPinnedGap }.sorted { $0.y < $1.y }
    let foot = below.reduce(rect.maxY) { $1.y <= $0 + Self.largestPinnedGap ? max($0, $1.maxY) : $0 }
    // What lies in the safe area's inset is not held above it.
    return rect.maxY <= tree.safeBottom + tolerance && tree.safeBottom - foot <= Self.largestPinnedGap
  }
}
