import Keyroom

/// Finds the constraints that an app could change to clear the keyboard. Each is tried: the scene is solved again
/// with a larger gap, and the constraint counts only if its view follows and nothing conflicts.
enum BottomConstraintFinder {
  /// Each trial is a whole layout, so only the likeliest are tried.
  private static var trialLimit: Int { 6 }

  /// By view.
  static func constraints(in scene: SolvedScene) throws(InputError) -> [ViewIndex: BottomConstraint] {
    if case .bottomBar = scene.model.views[0].placement {
      var onWindow = BottomConstraint()
      onWindow.followers = []
      return [0: onWindow]
    }
    let candidates = scene.model.constraints.indices.compactMap { BottomCandidate(constraintAt: $0, in: scene) }
    let others = candidates.filter { !$0.isIntended && (mayMove($0, in: scene) || mayShrink($0, in: scene)) }
    let likeliest = candidates.filter(\.isIntended) + others
    var found: [ViewIndex: BottomConstraint] = [:]
    for var candidate in likeliest.prefix(trialLimit) where found[candidate.view] == nil {
      guard let effect = try effect(of: candidate, in: scene) else { continue }
      guard candidate.isIntended || effect == .move || mayShrink(candidate, in: scene) else { continue }
      candidate.constraint.effect = effect
      found[candidate.view] = try FollowerFinder.completed(candidate, in: scene)
    }
    return found
  }

  /// With no outlet, only a control, or a view that holds one, low in a superview that reaches the bottom is of use.
  private static func mayMove(_ candidate: BottomCandidate, in scene: SolvedScene) -> Bool {
    let view = scene.model.views[candidate.view]
    let root = scene.window.rootFrame
    let superview = scene.pass.frames[view.parent ?? 0]
    return superview.maxY >= root.maxY - scene.window.rootSafeArea.bottom - tolerance && superview.y < root.midY
      && scene.pass.frames[candidate.view].y > root.y + scene.window.rootSafeArea.top + tolerance
      && (view.holdsControl || view.template.type == .bar)
  }

  /// Or a field that reaches the bottom and cannot scroll. One that can takes an inset instead.
  private static func mayShrink(_ candidate: BottomCandidate, in scene: SolvedScene) -> Bool {
    let view = scene.model.views[candidate.view]
    let scrolls = view.template.type == .textView && view.template.scroll.isScrollEnabled
    return view.parent == 0 && view.template.type.isField && !scrolls
  }

  private static func effect(of candidate: BottomCandidate, in scene: SolvedScene) throws(InputError)
    -> BottomConstraint.Effect?
  {
    // About a keyboard's height. UIKit moves the keyboard guide whether or not there is room.
    let lift = candidate.constraint.isToKeyboardLayoutGuide ? 10 : scene.window.layout.screen.height * 0.4
    let trial = try scene.solve(candidate.grown(by: lift, in: scene.model))
    let parent = scene.model.views[candidate.view].parent ?? 0
    let (before, after) = (scene.pass.frames[candidate.view], trial.frames[candidate.view])
    guard trial.conflicts.count <= scene.pass.conflicts.count, after.maxY.isClose(to: before.maxY - lift),
      trial.frames[parent].y.isClose(to: scene.pass.frames[parent].y),
      trial.frames[parent].maxY.isClose(to: scene.pass.frames[parent].maxY)
    else { return nil }
    return after.height.isClose(to: before.height) ? .move : after.y.isClose(to: before.y) ? .resize : nil
  }
}
