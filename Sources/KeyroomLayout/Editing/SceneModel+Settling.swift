import Keyroom

extension SceneModel {
  /// The model with its views in order again, less those that are in no superview and the constraints that are idle.
  /// `made` has the constraints whose anchors are still to be read, by their place.
  func settled(isRearranged: Bool, made: [Int: ViewConstraint], limits: InputLimits) throws(InputError) -> SceneModel {
    var model = self
    let newPlaces = isRearranged ? try model.reorder(limits: limits) : Array(views.indices)
    model.constraints = constraints.enumerated().compactMap { [model] place, constraint in
      let ends = [constraint.first.view, constraint.second?.view ?? constraint.first.view]
      guard constraint.isActive, ends.allSatisfy({ newPlaces[$0] != nil && views[$0].isInstalled }) else { return nil }
      var constraint = constraint
      constraint.renumber { newPlaces[$0] ?? 0 }
      guard let written = made[place] else { return constraint }
      return model.reading(written, into: constraint)
    }
    return model
  }

  /// Returns each view's new place, or `nil` for one that the root does not hold.
  private mutating func reorder(limits: InputLimits) throws(InputError) -> [ViewIndex?] {
    let order = tree(from: 0)
    var newPlaces = [ViewIndex?](repeating: nil, count: views.count)
    var depths = Array(repeating: 1, count: views.count)
    for (place, old) in order.enumerated() {
      newPlaces[old] = place
      if let parent = views[old].parent { depths[old] = depths[parent] + 1 }
      guard depths[old] <= limits.depth else { throw .meaning(limits.tooDeep) }
    }
    views = order.map { views[$0] }
    for index in views.indices { views[index].renumber { newPlaces[$0] ?? 0 } }
    noteNesting()
    return newPlaces
  }

  private func reading(_ written: ViewConstraint, into constraint: DesignConstraint) -> DesignConstraint? {
    var constraint = constraint
    let (one, other) = (constraint.first.view, constraint.second?.view)
    guard let first = anchor(of: one, written.first.guide, written.first.attribute, facing: other) else { return nil }
    constraint.first = first
    guard let other, let item = written.second else { return constraint }
    constraint.second = anchor(of: other, item.guide, item.attribute, facing: one)
    // UIKit gives a constraint to the nearest view that holds both of its items.
    constraint.owner = sequence(first: one) { views[$0].parent }.first { $0 == other || isView(other, inside: $0) } ?? 0
    return constraint.second == nil ? nil : constraint
  }
}

extension DesignView {
  mutating func renumber(_ new: (ViewIndex) -> ViewIndex) {
    (parent, children, lastDescendant) = (parent.map(new), children.map(new), new(lastDescendant))
  }
}

extension DesignConstraint {
  mutating func renumber(_ new: (ViewIndex) -> ViewIndex) {
    (first.view, owner) = (new(first.view), new(owner))
    if let view = second?.view { second?.view = new(view) }
  }
}
