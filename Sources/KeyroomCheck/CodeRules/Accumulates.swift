import KeyroomFrameworks
import KeyroomInterpreter

enum Accumulates: CodeRule {
  static let id = "accumulates"
  static let summary = "A second show, with no hide between, moves the view again."
  static let rationale = """
    UIKit announces a show again when the focus moves to a field with another keyboard, when the suggestions bar or \
    AutoFill appears, and on a rotation. A handler that adds to the present value then moves the view twice as far, \
    often off the screen.
    """
  static let fix = HandlerExample.fix(
    "work the value out afresh each time, and assign it: "
      + "`view.transform = CGAffineTransform(translationX: 0, y: -keyboardFrame.height)`.")

  static func mistake(in screen: HandlerTrials) throws -> Mistake? {
    try screen.first { trial in
      let again = trial.shownAgain.state
      let sample = SampleScreen(again, limits: screen.limits)
      let effect = try again.journal[trial.end...].distinctSettings.first { change in
        guard trial.effects.contains(where: change.setsSame), !trial.isScrolling(change) else { return false }
        return try sample.courses(of: change, at: [trial.editing.start, trial.end, again.journal.count]).always {
          course in
          let (first, second) = (course[1] - course[0], course[2] - course[1])
          // A small second move is a correction, and not the first one again.
          return first != 0 && second / first >= 0.5
        }
      }
      return try effect.map {
        Mistake(
          at: $0.place,
          "Each show changes \(try screen.setting(of: $0, in: trial)) again, so a second show with no hide between goes too far."
        )
      }
    }
  }

  static let triggeringExamples = [
    HandlerExample.handlers(
      "Each show subtracts the height.", show: "view.frame.origin.y -= frame.height", hide: HandlerExample.drop)
  ]

  static let passingExamples = [
    HandlerExample.handlers("The value is assigned.", show: HandlerExample.lift, hide: HandlerExample.drop),
    HandlerExample.handlers(
      "Only a view at rest is lifted.", show: "if view.frame.origin.y == 0 { view.frame.origin.y -= frame.height }",
      hide: HandlerExample.drop),
  ]
}
