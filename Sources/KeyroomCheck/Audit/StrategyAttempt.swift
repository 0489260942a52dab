import Keyroom

/// One way to make room, tried on a covered view: the last that the screen watches.
struct StrategyAttempt {
  enum Outcome {
    /// The view is within reach, and the focus has not been put out of it.
    case clean
    /// The same, but a view has been pushed over another.
    case collides
    case outOfReach
  }

  let strategy: Strategy
  let outcome: Outcome
  /// The focus is within reach.
  let keepsFocus: Bool
  let end: AdjustedScreen
  private let resting: ViewTree
  private let answer: Answer

  init(_ strategy: Strategy, on covered: AdjustedScreen) {
    var screen = covered
    screen.apply(strategy)
    self.strategy = strategy
    end = screen
    resting = covered.tree
    answer = screen.answer(animation: KeyboardAnimation(KeyboardNotification()))
    keepsFocus = answer.visibility.first?.isReachable == true
    // Doing nothing cannot be blamed for a covered focus, which has a finding of its own.
    if answer.visibility.last?.isReachable == true, keepsFocus || strategy == .none {
      outcome = answer.warnings.contains { $0.code == .collision } ? .collides : .clean
    } else {
      outcome = .outOfReach
    }
  }

  /// What `auto` does or, if that fails or collides, the first single strategy that does better. `known` is an attempt
  /// on the same screen, which need not be made again.
  static func best(on covered: AdjustedScreen, knowing known: StrategyAttempt) -> StrategyAttempt? {
    var fallback: StrategyAttempt?
    for strategy in [Strategy.auto, .offset, .transform, .constraint] where strategy.rule.obstacle(on: covered) == nil {
      let attempt = strategy == known.strategy ? known : StrategyAttempt(strategy, on: covered)
      if attempt.outcome == .clean { return attempt.simplified(on: covered) }
      if attempt.outcome == .collides, fallback == nil { fallback = attempt }
    }
    return fallback?.simplified(on: covered)
  }

  /// The single strategy that did most of what `auto` did, if it makes the same changes alone.
  private func simplified(on covered: AdjustedScreen) -> StrategyAttempt {
    let busiest = answer.strategy
    guard strategy == .auto, busiest.rule.obstacle(on: covered) == nil else { return self }
    let single = StrategyAttempt(busiest, on: covered)
    return single.outcome == outcome && single.changes == changes ? single : self
  }

  var fix: Finding.Fix {
    let steps = changes.map(\.summary)
    return Finding.Fix(
      strategy: strategy, adjustments: answer.adjustments,
      summary: steps.isEmpty ? "let the user scroll to it" : steps.joined(separator: ", and "))
  }

  private var changes: [ViewChange] {
    zip(end.managed, answer.adjustments).compactMap { ViewChange($1, of: $0.view, from: resting) }
  }
}
