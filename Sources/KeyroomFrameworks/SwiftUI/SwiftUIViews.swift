import KeyroomInterpreter
import KeyroomSyntax

/// SwiftUI's views, as far as which of them hold a text field, and which ignore the keyboard's safe area.
enum SwiftUIViews: Model {
  static let fields = ["TextField", "SecureField", "TextEditor"]
  private static let view = "(view)"

  private static let containers: Set = [
    "VStack", "HStack", "ZStack", "LazyVStack", "LazyHStack", "Group", "ScrollView", "ScrollViewReader", "List", "Form",
    "Section",
    "ForEach", "GeometryReader", "NavigationView", "NavigationStack", "GroupBox", "Grid", "GridRow", "AnyView",
  ]
  /// The modifiers whose arguments are laid out with the view. What any other is given is shown elsewhere, if at all.
  private static let layering: Set = ["background", "overlay", "safeAreaInset"]

  static func runBody(of value: Value, in run: ScreenRun) throws { _ = try field(in: value, run: run) }

  static func call(_ call: Invocation, in run: ScreenRun) throws -> Value? {
    let receiver = call.receiver
    if receiver == nil, fields.contains(call.name) {
      let place = run.app.place
      return Value(record: view, ["file": Value(.text(place.file)), "line": Value(Double(place.line))])
    }
    if receiver == nil, containers.contains(call.name) { return try firstField(among: call.arguments, in: run) }
    guard let receiver, call.name != "init", try receiver.recordType == view || isOwnView(receiver, in: run) else {
      return nil
    }
    let content = try firstField(among: [receiver] + (layering.contains(call.name) ? call.arguments : []), in: run)
    if ignoresKeyboard(call), let file = content[field: "file"]?.text, let line = content[field: "line"]?.number {
      run.state.ignoredAreas.append((run.app.place, SourceLine(file: file, line: Int(line))))
    }
    if call.name == "onAppear" || call.name == "task" {
      for function in call.arguments.flatMap(\.functions) { run.schedule(function) }
    }
    return content
  }

  private static func isOwnView(_ value: Value, in run: ScreenRun) throws -> Bool {
    try value.recordType.map { try run.app.index.type(named: $0) != nil && run.app.runtimeType($0).isKind(of: "View") }
      == true
  }

  private static func firstField(among values: [Value], in run: ScreenRun) throws -> Value {
    let found = try values.compactMap { try field(in: $0, run: run) }
    return found.first ?? Value(record: view, [:])
  }

  /// The first field that a view, a builder or a list of views lays out.
  private static func field(in value: Value, run: ScreenRun) throws -> Value? {
    if value.recordType == view { return value[field: "line"] == nil ? nil : value }
    let inner: [Value]
    if value.isFunction {
      inner = [try run.app.apply(value, to: [], builds: true)]
    } else if try value.object == run.subject && value.object != nil || isOwnView(value, in: run) {
      inner = [try run.app.send("body", to: value, with: []) ?? run.app.member("body", of: value)]
    } else {
      inner = value.elements?.map(\.value) ?? (value.alternatives.count > 1 ? value.alternatives.map(\.value) : [])
    }
    return try inner.compactMap { part in try run.app.step { try field(in: part, run: run) } }.first
  }

  private static func ignoresKeyboard(_ call: Invocation) -> Bool {
    func names(_ value: Value?, _ wanted: Set<String>) -> Bool {
      value?.optionNames.contains(where: wanted.contains) ?? true
    }
    let first = call.labels.first == .some(nil) ? call[0] : nil
    switch call.name {
    case "ignoresSafeArea":
      return names(first, ["all", "keyboard"]) && names(call["edges"], ["all", "bottom", "vertical"])
    case "edgesIgnoringSafeArea": return names(first, ["all", "bottom", "vertical"])
    default: return false
    }
  }
}
