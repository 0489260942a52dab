import Keyroom
import KeyroomInterpreter
import KeyroomLayout

/// The part of a run that can move certain views. The rest of its changes are passed over, and so make no worlds.
package final class ArrangedScope {
  package let state: ScreenState
  /// The views that are asked about, and all that are around them at any time.
  private(set) var watched: Set<ObjectID> = []
  /// The views of the layout: the scene's own, and those from code or a xib that can move a watched one.
  private(set) var included: Set<ObjectID> = []
  /// What to make each of those that come from code as.
  private(set) var kinds: [ObjectID: (type: ViewType, height: Double?, isStack: Bool)] = [:]
  private(set) var stacked: Set<ObjectID> = []
  /// The changes that can move a watched view, each with its place in the journal.
  private(set) var changes: [(place: Int, change: LayoutChange)] = []
  /// Which of those have turned out to move none in a size class.
  var idleness: [Probe: Bool] = [:]
  package var findsBottomConstraints = false
  /// Where a view that is lifted loses its bottom safe area. UIKit's versions differ on it.
  package let losesSafeArea: Condition
  /// Where code has put the screen in a container that its storyboard does not show.
  package let hasOtherBars: Condition

  struct Probe: Hashable {
    let place: Int
    let width: DeviceScreen.SizeClass
    let height: DeviceScreen.SizeClass
  }

  /// The heights that controls ask for with the system's font and one line of text.
  private static let heights: [(className: String, type: ViewType, height: Double?)] = [
    ("UITextField", .textField, 34), ("UISearchBar", .textField, 56), ("UITextView", .textView, nil),
    ("UIButton", .button, 34), ("UILabel", .label, 20), ("UIScrollView", .scrollView, nil),
  ]

  /// The run must be at the moment that is to be laid out.
  package init(watching views: [ObjectID], in run: ScreenRun) throws {
    state = run.state
    (losesSafeArea, hasOtherBars) = (run.app.unknownCondition(), run.app.unknownCondition())
    try run.app.spend((state.journal.count + state.parts.count) * 8)
    var parents: [ObjectID: Set<ObjectID>] = [:]
    for change in state.journal {
      guard case .move(let parent?, _, let isArranged) = change.kind else { continue }
      parents[change.object, default: []].insert(parent)
      if isArranged { stacked.insert(change.object) }
    }
    func around(_ view: ObjectID) -> Set<ObjectID> {
      var (found, pending) = (Set([view]), [view])
      while let next = pending.popLast() {
        pending += parents[next, default: []].union(run.ancestry(of: next)).filter { found.insert($0).inserted }
      }
      return found
    }
    for view in views { watched.formUnion(around(view)) }
    for (object, part) in state.parts {
      if case .view(_, nil) = part.origin { included.insert(object) }
      if part.design != nil, run.superview(of: object).map({ run.isKind($0, of: "UIStackView") }) == true {
        stacked.insert(object)
      }
    }
    // A view moves a watched one from the same stack, or through a constraint that ties the two and is not just a way
    // of placing the inner in the outer.
    var wanted = watched.union(stacked.filter { !parents[$0, default: []].isDisjoint(with: watched) })
    let ties = state.parts.values.compactMap { part -> (ObjectID, ObjectID)? in
      guard case .madeConstraint(let first, _, let second?, _) = part.origin, first.isVertical else { return nil }
      return (first.view, second.view)
    }
    var count = -1
    while count != wanted.count {
      count = wanted.count
      try run.app.spend(ties.count * 40)
      for (one, other) in ties.flatMap({ [($0, $1), ($1, $0)] }) where wanted.contains(one) || included.contains(one) {
        let sizesIt = wanted.contains(one) && state.parts[one]?.design == nil
        if sizesIt || !around(other).contains(one) { wanted.formUnion(around(other)) }
      }
    }
    include(wanted, in: run)
    try gatherChanges(in: run)
  }

  /// Of all that show or hide one view, only the outcome is kept, so that the world is asked one question.
  private func gatherChanges(in run: ScreenRun) throws {
    var hidden: [ObjectID: Condition] = [:]
    for (place, var change) in state.journal.enumerated() where isAffected(by: change) {
      if case .flag(.isHidden, let hides) = change.kind, let design = state.parts[change.object]?.design {
        try run.app.spend((hides.size + 4) * (change.condition.size + 4) * 4)
        let outcome = change.condition.choosing(
          hides, else: hidden[change.object] ?? Condition(design.template.isHidden))
        hidden[change.object] = outcome
        (change.kind, change.condition) = (.flag(.isHidden, outcome), .always)
      }
      changes.append((place, change))
    }
  }

  private func include(_ wanted: Set<ObjectID>, in run: ScreenRun) {
    let prefixes = Set(wanted.compactMap { state.parts[$0]?.scenePart?.prefix })
    for (object, part) in state.parts {
      if part.scenePart.map({ prefixes.contains($0.prefix) }) == true { included.insert(object) }
      guard wanted.contains(object), part.design == nil, part.name == nil || stacked.contains(object) else { continue }
      if part.isStandIn, !stacked.contains(object) { continue }
      included.insert(object)
      let known = Self.heights.first { run.isKind(object, of: $0.className) && !part.isStandIn }
      kinds[object] = (known?.type ?? .view, known?.height, run.isKind(object, of: "UIStackView"))
    }
  }

  /// Whether a change to this view or constraint can move a watched view.
  private func isAffected(by change: LayoutChange) -> Bool {
    guard let part = state.parts[change.object] else { return false }
    switch (part.origin, change.kind) {
    case (_, .layoutPass), (_, .keyboardRises), (.window, _): return true
    case (.bar, .flag(.isHidden, _)): return true
    case (.bar, _): return false
    case (.constraint(let constraint), _): return constraint.isVertical
    case (.madeConstraint(let first, _, let second, _), _):
      // A constraint to something unknown matters if it is there to place a view that is known.
      return included.contains(first.view)
        && second.map {
          included.contains($0.view) || state.parts[$0.view]?.isStandIn == true || state.parts[$0.view]?.name != nil
        } != false
        && (first.isVertical || kinds[first.view] != nil || watched.contains(first.view))
    case (.standIn(let options), _) where !included.contains(change.object):
      // In a handler, what is not known may be any view or constraint, unless it is a part of a field.
      let isInField = part.maker.map { state.parts[$0] != nil && $0 != state.root } == true
      return options.contains { watched.contains($0) || stacked.contains($0) }
        || (change.stage.isReacting && change.length != nil && !isInField)
    case (_, .flag(.isHidden, _)), (_, .move), (_, .set(.spacing, _)), (_, .flag(.isVertical, _)),
      (_, .flag(.usesMask, _)):
      return included.contains(change.object)
        && (watched.contains(change.object) || stacked.contains(change.object) || kinds[change.object] != nil
          || !change.isHiding)
    default: return watched.contains(change.object) || (kinds[change.object] != nil && !change.isDoubt)
    }
  }
}

extension Part {
  var scenePart: ScenePart? { if case .view(_, let part) = origin { part } else { nil } }
}

extension LayoutChange {
  package var isHiding: Bool { if case .flag(.isHidden, _) = kind { true } else { false } }
  package var isFrame: Bool { if case .frame = kind { true } else { false } }
  package var isDoubt: Bool { if case .doubt = kind { true } else { false } }
}
