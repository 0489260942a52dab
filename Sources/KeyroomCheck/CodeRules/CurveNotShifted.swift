import KeyroomFrameworks

enum CurveNotShifted: CodeRule {
  static let id = "curve-not-shifted"
  static let severity = Diagnostic.Severity.note
  static let summary = "The keyboard's animation curve is used as animation options with no `<< 16`."
  static let rationale = """
    The notification gives a `UIView.AnimationCurve`. In `UIView.AnimationOptions` the curve starts at bit 16, so the \
    bare number sets no curve, and turns on three unrelated options instead. Few users would see a difference.
    """
  static let fix = HandlerExample.fix("shift it: `UIView.AnimationOptions(rawValue: curve << 16)`.")

  static func mistake(in screen: HandlerTrials) -> Mistake? {
    screen.trials.lazy.compactMap(\.hidden.state.curveAsOptions).first.map {
      Mistake(at: $0, "The keyboard's curve is used as animation options without being shifted by 16 bits.")
    }
  }

  static let triggeringExamples = [example("The bare curve.", options: "curve")]
  static let passingExamples = [example("The curve is shifted.", options: "curve << 16")]

  private static func example(_ title: String, options: String) -> RuleExample {
    HandlerExample.handlers(
      title,
      show: """
        let curve = notification.userInfo?[UIResponder.keyboardAnimationCurveUserInfoKey] as! UInt
          UIView.animate(withDuration: 0.25, delay: 0, options: UIView.AnimationOptions(rawValue: \(options))) {
            self.\(HandlerExample.lift)
          }
        """, hide: HandlerExample.drop)
  }
}
