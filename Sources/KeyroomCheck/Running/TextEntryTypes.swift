import Keyroom
import KeyroomFrameworks
import KeyroomSyntax

/// Tells from the types that a class declares and makes whether it may have text entry, so that it is run and listed.
struct TextEntryTypes: Sendable {
  private let index: SourceIndex
  private let fields: Set<String>
  /// The views that keep a field, themselves or in a view of theirs.
  private var forms: Set<String> = []
  private var cells: Set<String> = []
  /// The names above that each file has.
  private var namesByFile: [String: Set<String>] = [:]

  private static let searches = ["UISearchBar", "UISearchController"]
  private static let swiftUIFields = ["TextField", "SecureField", "TextEditor"]

  init(_ index: SourceIndex, limits: InputLimits) throws(InputError) {
    self.index = index
    let views = index.types.filter { $0.kind == .class && index.superclasses(of: $0).contains("UIView") }
    fields = Set(views.filter { index.superclasses(of: $0).contains("UITextField") }.map(\.name) + ["UITextField"])
    try note(fields.union(Self.searches + ["UITextView"]), limits: limits)
    for _ in 0..<2 {
      let known = fields.union(forms)
      let found = views.filter { view in
        !known.contains(view.name) && !cells.contains(view.name)
          && index.lineage(of: view).contains { $0.kind == .class && keeps(known, $0, inOutlets: true) }
      }
      let isCell = { (view: SourceType) in
        index.superclasses(of: view).contains { $0.hasPrefix("UI") && $0.hasSuffix("Cell") }
      }
      cells.formUnion(found.filter(isCell).map(\.name))
      forms.formUnion(found.filter { !isCell($0) }.map(\.name))
      try note(Set(found.map(\.name)), limits: limits)
    }
  }

  private mutating func note(_ names: Set<String>, limits: InputLimits) throws(InputError) {
    try limits.spend(names.count * index.files.count * 2)
    for name in names {
      for file in index.files(mentioning: name) { namesByFile[file.path, default: []].insert(name) }
    }
  }

  private func named(in type: SourceType) -> Set<String> {
    type.declarations.reduce(into: []) { $0.formUnion(namesByFile[$1.place.file] ?? []) }
  }

  /// Whether a property of the type's is one of these, or its code makes one.
  private func keeps(_ names: Set<String>, _ type: SourceType, inOutlets: Bool = false) -> Bool {
    let wanted = named(in: type).intersection(names)
    guard !wanted.isEmpty else { return false }
    return type.properties.contains {
      (inOutlets || !$0.isOutlet) && !$0.isStatic && $0.type.map { wanted.contains($0.name) } == true
    }
      || makes(wanted, type)
  }

  private func makes(_ names: Set<String>, _ type: SourceType) -> Bool {
    let wanted = named(in: type).intersection(names)
    return type.code.contains { code in
      guard wanted.contains(where: code.mentions) else { return false }
      var isMade = false
      code.statements.walk { value in
        guard let call = value.call else { return }
        let made = ["alloc", "new", "init"].contains(call.name) ? call.receiver?.lastName : call.name
        isMade = isMade || made.map(wanted.contains) == true
      }
      return isMade
    }
  }

  /// Whether a view of this class, in a storyboard, may hold a field.
  func mayHoldField(_ className: String) -> Bool {
    index.type(named: className).map { fields.contains($0.name) || forms.contains($0.name) } == true
  }

  func hasFieldOutlet(_ type: SourceType) -> Bool {
    keeps(fields.union(forms).union(["UITextView"]), type, inOutlets: true)
  }

  func isSwiftUIForm(_ type: SourceType) -> Bool {
    type.kind == .struct && type.inherited.contains("View") && Self.swiftUIFields.contains(where: type.mentions)
  }

  /// The kind of text entry that a controller's code makes, if any.
  func entry(in type: SourceType) -> UnmeasuredEntry? {
    guard type.kind == .class, !named(in: type).isEmpty, index.superclasses(of: type).contains("UIViewController")
    else { return nil }
    if makes(fields.union(["UITextView"]), type) { return .field }
    if named(in: type).intersection(cells).contains(where: type.mentions) { return .cell }
    if keeps(forms, type) { return .field }
    let files = Set(type.declarations.map(\.place.file))
    let hasList = ["UITableView", "UICollectionView"].flatMap(index.files(mentioning:)).contains {
      files.contains($0.path)
    }
    return hasList && keeps(Set(Self.searches), type) ? .searchBar : nil
  }
}
