import Keyroom

/// A constraint that holds a view's bottom edge to that of its superview, the safe area or the keyboard layout guide.
struct BottomCandidate {
  let view: ViewIndex
  var constraint: BottomConstraint
  /// An outlet or the keyboard layout guide shows that it is meant to clear the keyboard.
  let isIntended: Bool
  /// Its place among the model's constraints.
  private let place: Int
  /// The gap as laid out, which is more than the constant if that is only a least gap.
  private let gap: Double

  init?(constraintAt place: Int, in scene: SolvedScene) {
    let designed = scene.model.constraints[place]
    guard let second = designed.second, designed.multiplier == 1, second.axis == .vertical,
      designed.first.axis == .vertical
    else { return nil }
    let isNegated = scene.model.isView(designed.first.view, inside: second.view)
    let (inner, outer) = isNegated ? (designed.first, second) : (second, designed.first)
    let held = scene.model.views[inner.view]
    guard scene.model.isView(inner.view, inside: outer.view), inner.region == .frame, inner.part == .end,
      !held.isInsideScrollView, !held.template.isHidden, let parent = held.parent
    else { return nil }

    let anchor: BottomConstraint.Anchor
    switch (outer.region, outer.part) {
    case (.frame, .end), (.bottomGuide, .end): anchor = .superview
    case (.safeArea, .end), (.margins, .end), (.bottomGuide, .start), (.keyboard, .start): anchor = .safeArea
    default: return nil
    }
    // The gap must be the one that the strategy will measure.
    let safeBottom = scene.window.layout.windowOnScreen.height - scene.window.layout.safeArea.bottom
    let edge = min(scene.pass.frames[parent].maxY, anchor == .safeArea ? safeBottom : .infinity)
    let statedGap = isNegated ? -designed.constant : designed.constant
    let slack = edge - scene.pass.frames[inner.view].maxY - statedGap
    // A view that is only kept above the keyboard moves when the keyboard reaches it.
    let isToGuide = outer.region == .keyboard
    let isLeastGap = isToGuide && designed.relation == (isNegated ? .lessThanOrEqual : .greaterThanOrEqual)
    guard statedGap >= 0, isLeastGap ? slack >= -tolerance : designed.relation == .equal && slack.isClose(to: 0)
    else { return nil }

    self.place = place
    view = inner.view
    gap = isLeastGap ? statedGap + slack : statedGap
    constraint = BottomConstraint(constant: designed.constant, to: anchor, isNegated: isNegated)
    constraint.isToKeyboardLayoutGuide = isToGuide
    isIntended = designed.hasOutlet || isToGuide
  }

  func grown(by growth: Double, in model: SceneModel) -> SceneModel {
    var model = model
    model.constraints[place].constant = constraint.isNegated ? -(gap + growth) : gap + growth
    return model
  }
}
