import Keyroom
import KeyroomProjects

/// Finds the screens with text entry that SwiftUI or a controller's code builds. They can be listed, but not measured.
struct ScreensInCode {
  private let app: AppBehavior
  private let options: CheckOptions
  private let fieldClasses: Set<String>
  private let cellClasses: Set<String>

  private static let swiftUIFields = ["TextField", "SecureField", "TextEditor"]
  private static let searchClasses = ["UISearchBar", "UISearchController"]
  private static let listClasses = ["UITableView", "UICollectionView"]

  init(_ app: AppBehavior, options: CheckOptions) {
    self.app = app
    self.options = options
    let (index, classes) = (app.index, app.index.types.filter { $0.kind == .class })
    fieldClasses = Set(classes.map(\.name).filter(index.isTextField) + ["UITextField"])
    let cells = classes.filter { index.superclasses(of: $0).contains { $0.hasPrefix("UI") && $0.hasSuffix("Cell") } }
    cellClasses = Set(cells.filter(index.keepsTextField).map(\.name))
  }

  /// The screens in the `listed` files. `designed` are the classes whose scenes have been judged.
  func report(in listed: Set<String>, without designed: Set<String>) throws(InputError) -> CheckReport {
    var report = CheckReport()
    let files = Dictionary(app.index.files.map { ($0.path, $0) }) { first, _ in first }
    for type in app.index.types where listed.contains(type.place.file) && !designed.contains(type.name) {
      try app.source.limits.spend(type.code.count + type.properties.count + fieldClasses.count + cellClasses.count)
      if type.kind == .struct, type.inherited.contains("View"), type.code.mention(Self.swiftUIFields) {
        try list(type, .unchecked, .system, "SwiftUI lays it out at run time.", in: &report)
      }
      guard type.kind == .class, app.index.superclasses(of: type).contains("UIViewController"),
        let entry = entry(in: type, files: type.declarations.compactMap { files[$0.place.file] }),
        let code = try app.code(of: type.name)
      else { continue }
      try add(entry, of: code, to: &report)
    }
    return report
  }

  private func entry(in type: SourceType, files: [SourceFile]) -> UnmeasuredEntry? {
    let declared = Set(type.properties.filter { !$0.isOutlet }.compactMap(\.type))
    let makes = { (name: String) in
      files.contains { $0.mentions(name) }
        && type.code.expressions(mentioning: [name]).contains {
          $0.value.call != nil && $0.value.constructedType == name
        }
    }
    let isEditable = type.code.assignments(to: ["isEditable", "editable"]).allSatisfy { $0.value.value.truth != false }
    if fieldClasses.contains(where: makes) || (makes("UITextView") && isEditable) { return .field }
    if cellClasses.contains(where: { name in files.contains { $0.mentions(name) } && type.mentions(name) }) {
      return .cell
    }
    if !forms(of: type).isEmpty { return .field }
    let hasList = Self.listClasses.contains { name in files.contains { $0.mentions(name) } }
    let searches = Self.searchClasses.contains { declared.contains($0) || makes($0) }
    return searches && hasList ? .searchBar : nil
  }

  /// The views that a controller keeps, and that keep a field themselves or in a view of theirs.
  private func forms(of type: SourceType) -> [SourceType] {
    let views = { (owner: SourceType) in
      owner.properties.filter { !$0.isOutlet }.compactMap { $0.type.flatMap(app.index.type(named:)) }.filter {
        $0.kind == .class && app.index.inherits($0, from: "UIView")
      }
    }
    return views(type).filter { view in
      ([view] + views(view)).contains { app.index.keepsTextField($0) && !$0.mentions("inputView") }
    }
  }

  /// Whether a view that the controller keeps, or a view or constraint of its scene, has a handler of its own.
  private func hasPartThatHandles(_ type: SourceType) throws(InputError) -> Bool {
    let designed = app.source.objects(of: type.name).flatMap(\.element.descendants).compactMap { $0["customClass"] }
    try app.source.limits.spend(designed.count)
    for part in forms(of: type) + designed.compactMap(app.index.type(named:))
    where try app.source.handling(of: part).isHandled || part.code.mention(["keyboardLayoutGuide"]) {
      return true
    }
    return false
  }

  private func add(_ entry: UnmeasuredEntry, of code: ClassCode, to report: inout CheckReport) throws(InputError) {
    let type = code.type
    if let doubt = app.doubt(about: [type.name], in: type.place.file) {
      return try list(type, .unchecked, .other, doubt, in: &report)
    }
    guard !code.managesItsList else { return try list(type, .checked, .system, nil, in: &report) }
    var found = try Handling(of: code, scene: nil, app: app).kind
    // What moves as a search begins is its bar or a header. Making room for its list takes the keyboard's height.
    if entry == .searchBar, [.constraint, .transform].contains(found),
      try app.source.handling(of: type).observers.isEmpty
    {
      found = .none
    }
    var kind = try given(for: type).handling ?? found
    if entry == .searchBar, kind == .library, app.keyboardRoom == nil, app.keyboardManager.isOn(for: code) {
      // IQKeyboardManager leaves the list under the keyboard, so only the controller's own code counts.
      let ownCode = try app.source.handling(of: type).isHandled || code.own.mention(KeyboardRoomUse.calls)
      if !ownCode { kind = .none }
    }
    if kind == .none,
      try hasPartThatHandles(type) || code.own.mention(["inputAccessoryView"])
        || code.mayRun(codeMentioning: ManagedViews.avoidingScrollViews)
    {
      kind = .other
    }
    try list(type, kind == .none ? .unchecked : .handled, kind, "It is built in code.", in: &report)
    guard kind == .none else { return }
    report.diagnostics.append(
      Diagnostic(
        Unhandled.self, file: type.place.file, line: type.place.line, scene: type.name,
        message: Unhandled.message(about: entry, in: type.name)))
  }

  private func given(for type: SourceType) throws(InputError) -> SceneSettings {
    try options.settings(ofScene: [type.name], in: type.place.file, ofAppAt: app.app.home)
  }

  private func list(
    _ type: SourceType, _ status: Coverage.Status, _ handling: Coverage.Handling, _ reason: String?,
    in report: inout CheckReport
  ) throws(InputError) {
    let coverage = Coverage(
      scene: type.name, file: type.place.file, line: type.place.line, status: status, handling: handling, reason: reason
    )
    report.coverage.append(coverage)
    if try !given(for: type).vouchesForHandling, let note = NotChecked.diagnostic(for: coverage) {
      report.diagnostics.append(note)
    }
  }
}
