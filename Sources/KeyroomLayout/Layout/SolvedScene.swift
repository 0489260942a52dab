import Keyroom

/// A scene laid out in one window.
struct SolvedScene {
  let model: SceneModel
  let window: SceneWindow
  private(set) var pass: LayoutPass
  private(set) var surroundings: Surroundings
  let limits: InputLimits

  /// Real layouts settle in two or three passes. This stops one whose insets and frames chase each other.
  private static var passLimit: Int { 6 }

  /// `start` is a first guess at the surroundings, which saves a pass if it holds.
  init(_ model: SceneModel, in window: SceneWindow, start: Surroundings? = nil, limits: InputLimits) throws(InputError)
  {
    self.model = model
    self.window = window
    self.limits = limits
    surroundings = start ?? Surroundings(model, in: window, frames: nil)
    pass = try LayoutPass(model, rootFrame: window.rootFrame, surroundings: surroundings, limits: limits)
    let words = model.views.reduce(0) { $0 + ($1.intrinsic?.text?.wordCount ?? 0) }
    for _ in 1..<Self.passLimit {
      try limits.spend(words / LayoutCost.wrappedWordsPerUnit)
      let next = Surroundings(model, in: window, frames: pass.frames)
      if next.agrees(with: surroundings, on: pass.insetViews) { break }
      surroundings = next
      pass = try solve(model)
    }
  }

  func frameInSuperview(of view: ViewIndex) -> Rect {
    let origin = model.views[view].parent.map { pass.frames[$0].origin } ?? .zero
    return pass.frames[view].offsetBy(dx: -origin.x, dy: -origin.y)
  }

  /// Whether a subview of the root holds a control, and lies wholly outside the root both here and as it was drawn.
  func isParked(_ index: ViewIndex) -> Bool {
    let view = model.views[index]
    guard view.holdsControl, !view.isInsideScrollView, let drawn = view.savedFrame, !drawn.isEmpty,
      let canvas = model.views[0].savedFrame
    else { return false }
    return !drawn.overlaps(Rect(size: canvas.size)) && !pass.frames[index].overlaps(pass.frames[0])
  }

  /// Solves `variant`, a copy of the model with other constants, in the same surroundings.
  func solve(_ variant: SceneModel) throws(InputError) -> LayoutPass {
    try LayoutPass(variant, rootFrame: window.rootFrame, surroundings: surroundings, limits: limits)
  }
}
