import Keyroom
import KeyroomFrameworks
import KeyroomInterpreter
import KeyroomLayout

/// A field of a scene that raises a keyboard, with what happens when it is tapped.
struct ScreenField {
  let editing: Editing
  let keyboard: FieldKeyboard
  /// The field, or the small custom view that makes it and stands for it.
  let object: ObjectID
  let view: NamedView
  /// Fields that are in sight together have the same number. Those of the first appearance have 0.
  let form: Int
  /// What keeps it within reach with no handler in the app.
  let manager: Coverage.Handling?
  let isInCell: Bool
  let isSearchBar: Bool
  let isTextView: Bool

  /// A custom view that is taller than this holds more than one field.
  private static var tallestCustomField: Double { 120 }

  /// The fields that can be edited on the first appearance, or after some event has brought them into use.
  /// The `unsure` ones may be too.
  static func all(in run: ScreenRun) throws -> (found: [ScreenField], unsure: [ObjectID]) {
    let fields = try run.fields.filter {
      try placeholder(for: $0, in: run) != nil && run.takesTyping($0) && !run.onlyShowsProse($0)
    }
    let (later, unsure) = try run.moments(revealing: fields.filter { !run.canBeTapped($0) })
    let moments = [run.now] + later
    let accessories = try run.accessories()
    var found: [ScreenField] = []
    for field in fields {
      let form = try moments.firstIndex { moment in try run.trying(from: moment) { run.canBeTapped(field) } }
      guard let form, let object = placeholder(for: field, in: run) else { continue }
      try run.trying(from: moments[form]) {
        let editing = try run.edit(field)
        guard editing.isPossible != .never, let keyboard = try run.keyboard(for: editing) else { return }
        let around = run.ancestry(of: object)
        let rides = around.dropLast(2).contains(where: accessories.contains)
        found.append(
          ScreenField(
            editing: editing, keyboard: keyboard, object: object, view: run.named(object), form: form,
            manager: rides ? .system : run.manager(of: object).map(Coverage.Handling.init),
            isInCell: around.contains { run.state.parts[$0]?.design?.isPrototype == true },
            isSearchBar: run.isKind(field, of: "UISearchBar"), isTextView: run.isKind(field, of: "UITextView")))
      }
    }
    return (found, unsure)
  }

  /// The view to judge for a field. Nil for one that code makes and puts nowhere on the screen.
  private static func placeholder(for field: ObjectID, in run: ScreenRun) -> ObjectID? {
    let isDesigned = { (view: ObjectID) in
      if case .view(_, nil)? = run.state.parts[view]?.origin { true } else { false }
    }
    guard !isDesigned(field) else { return field }
    let makers = sequence(first: field) { run.state.parts[$0]?.maker }.prefix(8).flatMap(run.ancestry)
    if let holder = makers.first(where: isDesigned), holder != run.state.root,
      !run.app.heap[holder].type.ownLineage.isEmpty,
      run.state.parts[holder]?.design?.template.frame.height ?? 0 <= tallestCustomField
    {
      return holder
    }
    return run.state.root.map(run.ancestry(of: field).contains) == true ? field : nil
  }
}

extension ScreenRun {
  /// A view that code makes is called by its property, and reported at the view of the file that holds it.
  func named(_ view: ObjectID) -> NamedView {
    let part = state.parts[view]
    let lines = ancestry(of: view).lazy.compactMap {
      if case .view(let design, nil)? = self.state.parts[$0]?.origin { design.object.line } else { nil }
    }
    return NamedView(
      id: part?.id ?? "", displayName: part?.design?.displayName ?? names(of: view).first ?? app.heap[view].type.name,
      line: lines.first ?? 1)
  }
}
