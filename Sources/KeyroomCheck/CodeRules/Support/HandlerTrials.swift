import Keyroom
import KeyroomFrameworks
import KeyroomInterpreter
import KeyroomSyntax

/// A screen's run, taken on past the first show, for the code rules to read.
struct HandlerTrials {
  /// What the code does while one field is edited.
  struct Trial {
    let editing: Editing
    /// The lengths that it sets to make room.
    let effects: [LayoutChange]
    /// After the same notifications again, and after a hide in their place.
    let shownAgain: ScreenRun.Moment
    let hidden: ScreenRun.Moment

    var shown: ScreenState { editing.shown.state }
    /// Where the journal stands after the first show.
    var end: Int { shown.journal.count }
  }

  let run: ScreenRun
  let type: SourceType
  let app: AppContext
  let limits: InputLimits
  let hasTextEntry: Bool
  private(set) var trials: [Trial] = []

  /// A form's fields nearly all share their handlers.
  private static var mostTrials: Int { 8 }

  init(
    _ run: ScreenRun, of type: SourceType, editings: [Editing], hasFields: Bool, app: AppContext, limits: InputLimits
  ) throws {
    (self.run, self.type, self.app, self.limits) = (run, type, app, limits)
    let canType = run.fields.contains { run.takesTyping($0) && run.canBeTapped($0) }
    hasTextEntry = hasFields || canType || (run.fields.isEmpty && app.textEntry.hasFieldOutlet(type))
    for editing in editings where trials.count < Self.mostTrials {
      let effects = run.roomMakingChanges(for: editing).distinctSettings
      guard !effects.isEmpty || trials.isEmpty else { continue }
      func after(_ event: () throws -> Void) throws -> ScreenRun.Moment {
        try run.trying(from: editing.shown) {
          try event()
          return run.now
        }
      }
      trials.append(
        Trial(
          editing: editing, effects: effects, shownAgain: try after(run.showAgain), hidden: try after(run.hideKeyboard))
      )
    }
  }

  var isController: Bool { run.subject.map { run.isKind($0, of: "UIViewController") } == true }

  /// The observers of the keyboard's own notifications, once it has shown.
  var observers: [Observer] { trials.first?.shown.observers.filter { $0.notice != nil } ?? [] }

  /// The first mistake that `find` sees in any trial.
  func first(_ find: (Trial) throws -> Mistake?) rethrows -> Mistake? {
    for trial in trials {
      if let mistake = try find(trial) { return mistake }
    }
    return nil
  }

  /// What a change sets, as the app would write it.
  func setting(of change: LayoutChange, in trial: Trial) throws -> String {
    let isRoot = change.object == trial.shown.root
    let property =
      switch change.length {
      case .y: "frame.origin.y"
      case .height: "frame.size.height"
      case .translation: "transform"
      case .insetTop: "contentInset.top"
      case .insetBottom: "contentInset.bottom"
      case .offset: isRoot ? "bounds.origin.y" : "contentOffset.y"
      case .contentHeight: "contentSize.height"
      case .additionalSafeArea: "additionalSafeAreaInsets.bottom"
      default: change.length.map { "\($0)" } ?? ""
      }
    guard change.length != .additionalSafeArea else { return property }
    let name = try run.trying(from: trial.editing.shown) {
      isRoot && isController ? "view" : run.names(of: change.object).first
    }
    return name.map { "\($0).\(property)" } ?? (change.length == .constant ? "A constraint's constant" : property)
  }
}

extension HandlerTrials.Trial {
  /// A scroll position is the user's to change, and needs no undoing.
  func isScrolling(_ change: LayoutChange) -> Bool {
    change.length == .offset && editing.shown.heap[change.object].type.isKind(of: "UIScrollView")
  }

  /// Whether the view with this id is around the field being edited.
  func holdsField(_ id: String?) -> Bool {
    let designs = Dictionary(shown.parts.values.compactMap(\.design).map { ($0.id, $0) }) { first, _ in first }
    guard let field = shown.parts[editing.field]?.design else { return false }
    return sequence(first: field) { $0.parent.flatMap { designs[$0] } }.prefix(designs.count).contains { $0.id == id }
  }

  func isWholeScreen(_ object: ObjectID) -> Bool {
    if case .window? = shown.parts[object]?.origin { true } else { object == shown.root }
  }
}

extension Sequence<LayoutChange> {
  /// The changes that set a length, less those that only repeat an earlier one's kind. Each costs a rule a replay.
  var distinctSettings: [LayoutChange] {
    var kept: [ObjectID: [LayoutChange]] = [:]
    return filter { change in
      let others = kept[change.object, default: []].filter(change.setsSame)
      guard change.length != nil, others.count < 8,
        !others.contains(where: {
          ($0.condition, $0.marks, $0.isInLayoutPass) == (change.condition, change.marks, change.isInLayoutPass)
        })
      else { return false }
      kept[change.object, default: []].append(change)
      return true
    }
  }
}
