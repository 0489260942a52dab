import Keyroom

/// Applies what an app's code does to a scene's views and constraints.
package struct SceneEditor {
  private var model: SceneModel
  private var places: [String: ViewIndex] = [:]
  private var constraintPlaces: [String: Int] = [:]
  /// The constraints that code has made, with their place among the model's. They are read once the views are settled.
  private var made: [(place: Int, constraint: ViewConstraint)] = []
  private var isRearranged = false

  /// `part` gives the model of a xib in the same size class.
  package static func model(_ model: SceneModel, after changes: SceneChanges, part: (ScenePart) -> SceneModel?)
    -> SceneModel
  {
    var editor = SceneEditor(model: model)
    if !changes.edits.isEmpty { editor.register(from: 0, constraintsFrom: 0) }
    for edit in changes.edits { editor.apply(edit, part: part) }
    if !changes.solvesUnusedCells {
      for index in editor.model.views.indices where editor.model.views[index].isInUnusedCell {
        editor.model.views[index].isInstalled = false
      }
    }
    return editor.settled()
  }

  private mutating func register(from view: ViewIndex, constraintsFrom constraint: Int) {
    for index in model.views.indices[view...] { places[model.views[index].id] = index }
    for index in model.constraints.indices[constraint...] {
      if let id = model.constraints[index].id { constraintPlaces[id] = index }
    }
  }

  private mutating func apply(_ edit: SceneEdit, part: (ScenePart) -> SceneModel?) {
    switch edit {
    case .addView(let id, let type, let height, let isStack):
      places[id] = model.views.count
      model.views.append(DesignView(madeInCode: id, type: type, height: height, isStack: isStack))
    case .addScene(let scene): if let other = part(scene) { graft(other, prefix: scene.prefix) }
    case .move(let id, let parent, let place, let isArranged):
      if let view = places[id], view != 0 { move(view, into: parent.flatMap { places[$0] }, at: place, isArranged) }
    case .hide(let id, let isHidden): change(id) { if $0.isInstalled { $0.template.isHidden = isHidden } }
    case .frame(let id, let frame, let size): change(id) { $0.place(at: frame, in: size, mask: $0.mask) }
    case .mask(let id, let mask): change(id) { $0.place(at: $0.savedFrame ?? .zero, in: $0.superviewSize, mask: mask) }
    case .usesMask(let id, let usesMask):
      change(id) { view in
        view.placement = usesMask ? .autoresizing(.filling) : .constraints
        view.place(at: view.savedFrame ?? .zero, in: view.superviewSize, mask: view.mask)
      }
    case .spacing(let id, let spacing): change(id) { $0.stack?.spacing = spacing }
    case .isVertical(let id, let isVertical): change(id) { $0.stack?.axis = isVertical ? .vertical : .horizontal }
    case .addConstraint(let id, let constraint): add(constraint, id: id)
    case .activate(let id, let isActive): change(constraint: id) { $0.isActive = isActive }
    case .constant(let id, let constant): change(constraint: id) { $0.constant = constant }
    case .offsetConstant(let id, let offset): change(constraint: id) { $0.constant += offset }
    case .priority(let id, let priority): change(constraint: id) { $0.priority = priority }
    }
  }

  /// The root's own place is its controller's to decide.
  private mutating func change(_ id: String, _ work: (inout DesignView) -> Void) {
    if let view = places[id], view != 0 { work(&model.views[view]) }
  }

  private mutating func change(constraint id: String, _ work: (inout DesignConstraint) -> Void) {
    if let place = constraintPlaces[id] { work(&model.constraints[place]) }
  }

  private mutating func add(_ constraint: ViewConstraint, id: String) {
    let ends = ([constraint.first] + (constraint.second.map { [$0] } ?? [])).map { item in
      places[item.view].map { Anchor(view: $0, axis: .vertical, part: .start) }
    }
    guard let first = ends[0], ends.last! != nil,
      let relation = LinearConstraint.Relation(rawValue: constraint.relation)
    else { return }
    constraintPlaces[id] = model.constraints.count
    made.append((model.constraints.count, constraint))
    model.constraints.append(
      DesignConstraint(
        first: first, relation: relation, second: ends.count > 1 ? ends[1] : nil, multiplier: constraint.multiplier,
        constant: 0, priority: DesignConstraint.required, owner: 0, line: model.views[0].line, id: id, hasOutlet: true,
        isActive: false))
  }

  private mutating func graft(_ other: SceneModel, prefix: String) {
    let (shift, firstConstraint) = (model.views.count, model.constraints.count)
    for var view in other.views {
      view.template.id = prefix + view.id
      view.renumber { $0 + shift }
      model.views.append(view)
    }
    model.views[shift].placement = .autoresizing(.filling)
    model.views[shift].margins.base = Margins().base
    for var constraint in other.constraints {
      constraint.id = constraint.id.map { prefix + $0 }
      constraint.renumber { $0 + shift }
      model.constraints.append(constraint)
    }
    register(from: shift, constraintsFrom: firstConstraint)
  }

  private func isView(_ view: ViewIndex, within outer: ViewIndex) -> Bool {
    sequence(first: view) { model.views[$0].parent }.contains(outer)
  }

  private mutating func move(_ view: ViewIndex, into parent: ViewIndex?, at place: Int?, _ isArranged: Bool) {
    guard parent.map({ isView($0, within: view) }) != true else { return }
    isRearranged = true
    if let old = model.views[view].parent {
      model.views[old].children.removeAll { $0 == view }
      for index in model.constraints.indices where old != parent {
        let constraint = model.constraints[index]
        guard let second = constraint.second else { continue }
        if isView(constraint.first.view, within: view) != isView(second.view, within: view) {
          model.constraints[index].isActive = false
        }
      }
    }
    model.views[view].parent = parent
    model.views[view].isArranged = isArranged
    guard let parent else { return }
    let count = model.views[parent].children.count
    model.views[parent].children.insert(view, at: min(max(0, place ?? count), count))
    if isArranged { model.views[view].placement = .constraints }
  }

  /// The model with its views in order again, less those that are in no superview and the constraints that are idle.
  private mutating func settled() -> SceneModel {
    var newPlaces: [ViewIndex?] = Array(model.views.indices)
    if isRearranged || model.views.count > model.views[0].lastDescendant + 1 {
      var (order, pending) = ([ViewIndex](), [0])
      while let next = pending.popLast() {
        order.append(next)
        pending += model.views[next].children.reversed()
      }
      newPlaces = newPlaces.map { _ in nil }
      for (place, old) in order.enumerated() { newPlaces[old] = place }
      model.views = order.map { model.views[$0] }
      for index in model.views.indices { model.views[index].renumber { newPlaces[$0] ?? 0 } }
      model.noteNesting()
    }
    let specified = Dictionary(uniqueKeysWithValues: made)
    model.constraints = model.constraints.enumerated().compactMap { [model] place, constraint in
      let views = [constraint.first.view, constraint.second?.view ?? constraint.first.view]
      guard constraint.isActive, views.allSatisfy({ newPlaces[$0].map { model.views[$0].isInstalled } == true }) else {
        return nil
      }
      var constraint = constraint
      constraint.renumber { newPlaces[$0] ?? 0 }
      return specified[place].map { model.reading($0, into: constraint) } ?? constraint
    }
    return model
  }
}

extension SceneModel {
  fileprivate func reading(_ written: ViewConstraint, into constraint: DesignConstraint) -> DesignConstraint? {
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
  fileprivate init(madeInCode id: String, type: ViewType, height: Double?, isStack: Bool) {
    self.init(template: LayoutView(id: id, type: type, frame: .zero), line: 1)
    placement = .autoresizing(Autoresizing(.zero, in: .zero, mask: []))
    content = type == .scrollView ? .constraints : type == .textView ? .unknown : .none
    let extent = height.map { IntrinsicSize.Extent(least: $0, most: $0, hugging: 250, resistance: 750) }
    // Its text is not known, so it is taken to be of some width.
    let width = IntrinsicSize.Extent(least: 1, most: InputLimits.largestLength, hugging: 250, resistance: 750)
    intrinsic = extent.map { IntrinsicSize(extents: PerAxis(horizontal: width, vertical: $0)) }
    guard isStack else { return }
    stack = StackArrangement(
      axis: .horizontal, distribution: .fill, alignment: .fill, spacing: 0, isBaselineRelative: false,
      usesMargins: false)
  }

  fileprivate mutating func place(at frame: Rect, in superview: Size, mask: ResizingMask) {
    (self.mask, superviewSize) = (mask, superview)
    guard case .autoresizing = placement else { return }
    savedFrame = frame
    placement = .autoresizing(Autoresizing(frame, in: superview, mask: mask))
  }

  fileprivate mutating func renumber(_ new: (ViewIndex) -> ViewIndex) {
    (parent, children, lastDescendant) = (parent.map(new), children.map(new), new(lastDescendant))
  }
}

extension DesignConstraint {
  fileprivate mutating func renumber(_ new: (ViewIndex) -> ViewIndex) {
    (first.view, owner) = (new(first.view), new(owner))
    if let view = second?.view { second?.view = new(view) }
  }
}
