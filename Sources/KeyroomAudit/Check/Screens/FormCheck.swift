import Keyroom
import KeyroomProjects
import KeyroomScenes

/// Judges fields that are in sight together on every screen, and their button while the last of them is edited.
struct FormCheck {
  /// The button that the user must reach, and the field that is edited just before.
  private struct Goal {
    let field: SceneField
    let button: OutlinedView
    let canDismiss: Bool
  }

  let fields: [SceneField]
  let scene: DesignedScene
  let settings: ViewSettings
  let waysOut: WaysOut
  let managed: ManagedViews
  let layoutInCode: LayoutInCode
  /// What the configuration calls the primary button.
  let buttonName: String?

  func judge(on screens: [DeviceScreen], limits: InputLimits, into verdict: inout SceneVerdict) throws(InputError) {
    var changes = settings.changesAtStart(showing: fields[0].revealed)
    if case .keyroom(let use) = verdict.handling { changes.findsBottomConstraints = use.movesConstraint }
    var found = verdict
    var goal: Goal?
    var isPlaced = false
    for device in screens {
      var trial = try ScreenTrial(scene, on: device, handling: verdict.handling, changes: changes, limits: limits)
      if trial.followsGuide, found.coverage.handling == .none { found.coverage.handling = .system }
      if !isPlaced { goal = self.goal(in: trial, moved: verdict.handling.movedViews(in: scene.outline)) }
      for field in fields {
        switch try trial.editing(field) {
        case .unplaced: continue
        case .unknown(let line): return verdict.pass(as: .handled, Handling.unreadHandler(at: line))
        case .shown(let screen):
          isPlaced = true
          record(screen, field, of: trial, goal: goal?.field.view.id == field.view.id ? goal : nil, into: &found)
        }
      }
    }
    verdict = found
    verdict.buttonOutlet = verdict.buttonOutlet ?? goal.map { scene.outletNames(of: $0.button.id).first ?? "button" }
    if !isPlaced { verdict.pass(as: .unchecked, "The file leaves the place of its fields open.") }
  }

  private func record(
    _ screen: EditedScreen, _ field: SceneField, of trial: ScreenTrial, goal: Goal?, into verdict: inout SceneVerdict
  ) {
    // A library always shows the edited field.
    if verdict.handling.kind != .library, let view = trial.placed(field.view.id),
      let covered = screen.obstruction(ofField: view, madeRoom: verdict.handling.kind != .none || trial.followsGuide)
    {
      verdict.fields.append(covered)
    } else if verdict.handling.kind == .none, !trial.followsGuide, screen.coversEndOfTextView {
      verdict.unhandled = verdict.unhandled ?? (field, .longText)
    }
    guard let goal, let view = trial.placed(goal.button.id),
      let covered = screen.obstruction(ofButton: view, named: goal.button.named)
    else { return }
    // An iPad's keyboard has a key that dismisses it.
    if goal.canDismiss || screen.device.idiom == .pad {
      verdict.buttons.append(covered)
    } else {
      verdict.lockOuts.append(covered)
    }
  }

  /// It is `nil` if there is no such button, or if Return or a bar button does its work.
  ///
  /// A button that the handler has `moved` by name is the one that the app itself cares for.
  private func goal(in trial: ScreenTrial, moved: Set<String>) -> Goal? {
    let placed = fields.compactMap { field in trial.placed(field.view.id).map { (field: field, view: $0) } }
    let top = { trial.tree.windowRect(of: $0).y }
    guard let last = placed.max(by: { top($0.view) < top($1.view) }) else { return nil }

    let primary = PrimaryButton(scene, settings: settings)
    let named = buttonName.flatMap(primary.named).map { [$0] }
    let candidates = named ?? (last.field.isSearchBar ? [] : primary.candidates(in: trial.tree, after: last.view))
    guard let button = candidates.first(where: { moved.contains($0.id) }) ?? candidates.first else { return nil }
    let ancestry = scene.ancestry(of: button)
    // The lowest field is often an optional one. But fields share a delegate, whose Return may be meant for a pad.
    let returning = last.field.hasReturnKey && last.field.view.element != "textView" ? fields : [last.field]
    let (barActions, actions) = (Set(BarButtons(scene).actions), candidates.flatMap(primary.actions))
    guard managed.handling(of: ancestry) == nil, layoutInCode.line(moving: ancestry) == nil,
      !primary.actions(of: button).contains(where: barActions.contains),
      !returning.contains(where: { waysOut.returnSubmits($0, like: actions) })
    else { return nil }
    let canDismiss =
      waysOut.dismisses(last.field, without: button.id) || fields.contains(where: waysOut.returnDismisses)
    return Goal(field: last.field, button: button, canDismiss: canDismiss)
  }
}
