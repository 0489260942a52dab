import Keyroom
import KeyroomLayout

/// Gives the verdict on the views of one screen while one field is edited.
struct ReachabilityCheck {
  /// The keyboard is up and the field has the focus, but nothing has made room yet.
  let screen: AdjustedScreen
  let field: ViewIndex
  let strategy: Strategy
  let facts: SceneFacts

  private var tree: ViewTree { screen.tree }

  /// The screen with `view` as the last of those that it watches.
  func covered(_ view: ViewIndex) -> AdjustedScreen {
    var covered = screen
    covered.tree.keepVisible = view == field ? [] : [view]
    return covered
  }

  /// Fills in `finding`, and returns the attempt that brings the view within reach, if one was needed and one does.
  @discardableResult
  func judge(_ view: ViewIndex, into finding: inout Finding) -> StrategyAttempt? {
    if let doubt = facts.doubt(about: view) {
      (finding.verdict, finding.note) = (.unknown, doubt)
      return nil
    }
    finding.hiddenPoints = screen.hiddenPoints(of: view).denoised
    guard finding.hiddenPoints > tolerance else { return nil }
    let covered = covered(view)
    if let builtIn = builtInAttempt(for: view, on: covered) {
      finding.note = "UIKit makes room for it with no code in the app."
      return builtIn
    }

    let asked = StrategyAttempt(strategy, on: covered)
    let (verdict, remedy) = verdict(after: asked, on: covered)
    (finding.verdict, finding.fix) = (verdict, remedy?.fix)
    if verdict == .unreachable {
      explainLoss(of: view, into: &finding)
    } else if strategy == .none {
      finding.note = "The user can scroll to it, but the app does not."
    }
    return remedy
  }

  /// The verdict on a covered view, and the attempt that its fix describes.
  private func verdict(after asked: StrategyAttempt, on covered: AdjustedScreen) -> (Finding.Verdict, StrategyAttempt?)
  {
    var best: StrategyAttempt? { .best(on: covered, knowing: asked) }
    return switch (strategy, asked.outcome) {
    case (.auto, _): best.map { (.adjustable, $0) } ?? (.unreachable, nil)
    case (_, .outOfReach): (.unreachable, best)
    case (.none, _): (.adjustable, best)
    case (_, .clean), (_, .collides): (.adjustable, asked)
    }
  }

  private func explainLoss(of view: ViewIndex, into finding: inout Finding) {
    var resting = AdjustedScreen(tree, options: screen.options)
    if !resting.canReach(view) {
      // A dump does not show all that scrolls, and a storyboard may park a view for code to bring in.
      let isSideways = tree.windowRect(of: view).intersection(tree.window).width <= tolerance
      if !facts.isSolved || isSideways { finding.verdict = .unknown }
      finding.note = "It is out of reach even with no keyboard."
    } else if let doubt = facts.doubt(about: field) {
      (finding.verdict, finding.note, finding.fix) = (.unknown, doubt, nil)
    } else if finding.fix == nil {
      finding.note = "No strategy shows it together with the field. Put the form in a scroll view."
    }
  }

  /// What UIKit does by itself, if that is enough: for the keyboard layout guide, which every strategy includes, in a
  /// table view controller, or for an accessory.
  private func builtInAttempt(for view: ViewIndex, on covered: AdjustedScreen) -> StrategyAttempt? {
    var strategies: [Strategy] = tree.followsKeyboardGuide ? [.none] : []
    if let managed = facts.managedView(around: view) {
      let constraint = tree.nodes[managed].constraint
      if constraint?.isToKeyboardLayoutGuide != true { strategies.append(constraint == nil ? .offset : .constraint) }
    }
    return strategies.lazy.map { StrategyAttempt($0, on: covered) }.first { $0.outcome != .outOfReach && $0.keepsFocus }
  }
}
