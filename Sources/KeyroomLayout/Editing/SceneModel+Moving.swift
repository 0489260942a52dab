import Keyroom

extension SceneModel {
  /// Puts a view in another, or in none. It leaves the views out of order until the model is settled.
  mutating func move(_ view: ViewIndex, into parent: ViewIndex?, at place: Int?, isArranged: Bool) {
    let moved = Set(tree(from: view))
    if let parent, moved.contains(parent) { return }
    if let old = views[view].parent {
      views[old].children.removeAll { $0 == view }
      if old != parent {
        dropConstraints(leaving: moved)
        // It keeps its frame, and its mask now follows the new superview.
        if let frame = views[view].savedFrame, let size = parent.flatMap({ views[$0].savedFrame?.size }) {
          views[view].place(at: frame, in: size)
        }
      }
    }
    views[view].parent = parent
    views[view].isArranged = isArranged
    guard let parent else { return }
    views[parent].children.insert(view, at: slot(for: place, in: parent, isArranged: isArranged))
    if isArranged { views[view].placement = .constraints }
  }

  /// A view and all that it holds, parents first.
  func tree(from view: ViewIndex) -> [ViewIndex] {
    var (order, pending) = ([ViewIndex](), [view])
    while let next = pending.popLast() {
      order.append(next)
      pending += views[next].children.reversed()
    }
    return order
  }

  private mutating func dropConstraints(leaving moved: Set<ViewIndex>) {
    for index in constraints.indices {
      guard let second = constraints[index].second?.view else { continue }
      if moved.contains(constraints[index].first.view) != moved.contains(second) { constraints[index].isActive = false }
    }
  }

  /// The place of an arranged view counts only those that are arranged.
  private func slot(for place: Int?, in parent: ViewIndex, isArranged: Bool) -> Int {
    let children = views[parent].children
    guard let place else { return children.count }
    let slots = children.indices.filter { !isArranged || views[children[$0]].isArranged }
    return slots.dropFirst(max(0, place)).first ?? children.count
  }
}
