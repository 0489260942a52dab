import Keyroom
import KeyroomProjects

/// What an app's code does on all of its screens, and the way to each class's own code.
final class AppBehavior {
  let app: App
  let source: AppCode
  let keyboardManager: IQKeyboardManager
  /// The call of `KeyboardRoom.enable`, which makes room on every screen but those that it names.
  let keyboardRoom: Located<Call>?
  private let unread: [UnreadSource]
  private var knownHosts: [String: [SourceType]] = [:]
  private var classes: [String: ClassCode] = [:]

  var index: SourceIndex { source.index }

  init(_ app: App, source: AppCode, unread: [UnreadSource]) {
    self.app = app
    self.unread = unread
    self.source = source
    keyboardManager = IQKeyboardManager(libraries: app.libraries, index: source.index)
    let users = source.index.files(mentioning: "KeyboardRoom").flatMap(\.types).flatMap(\.methods).compactMap(\.body)
    keyboardRoom = users.calls(to: KeyboardRoomUse.appWideCalls).first { $0.value.receiver?.lastName == "KeyboardRoom" }
  }

  /// It is `nil` for a class that the app does not declare.
  func code(of className: String?) throws(InputError) -> ClassCode? {
    guard let type = className.flatMap(index.type(named:)), type.kind == .class else { return nil }
    if classes[type.name] == nil { classes[type.name] = try ClassCode(type, in: index, limits: source.limits) }
    return classes[type.name]
  }

  /// Why no rule may judge a screen in `file` that is made of these classes, if none may.
  func doubt(about classes: [String], in file: String) -> String? {
    guard index.meter.allows((file.utf8.count + unread.count * classes.count) * Self.unitsPerStep) else { return nil }
    if let folder = Vendoring.vendorFolder(of: file) {
      return "It lies in \(quoted(folder)), which is taken for other people's code."
    }
    let source = unread.first { source in classes.contains { source.mayChange($0, in: index) } }
    return source.map { "\(FilePath.name(of: $0.path)) may change it, and was not read." }
  }

  /// The controllers that may embed a class, and those that may embed them.
  func hosts(of type: SourceType) -> [SourceType] { parents(of: type).flatMap { [$0] + parents(of: $0) } }

  /// The controllers that name a class in their code and have children.
  private func parents(of type: SourceType) -> [SourceType] {
    let found = knownHosts[type.name] ?? findParents(of: type)
    knownHosts[type.name] = found
    return index.meter.allows(found.count * Self.unitsPerHost) ? found : []
  }

  private static var unitsPerHost: Int { 50 }
  private static var unitsPerStep: Int { 15 }

  private func findParents(of type: SourceType) -> [SourceType] {
    let users = index.files(mentioning: type.name).flatMap(\.types).compactMap { index.type(named: $0.name) }
    return users.filter { host in
      host !== type && host.mentions(type.name)
        && (host.code.mention(["addChild", "addChildViewController"])
          || index.inherits(host, from: "UIPageViewController") || source.embedding.contains(host.name))
    }
  }

  /// The app's delegate, its window or a navigation controller of its own, if it moves views for the keyboard.
  func delegateThatHandles() throws(InputError) -> SourceType? {
    try source.limits.spend((delegates.count + navigationControllers.count) * Self.unitsPerHost)
    for type in delegates + navigationControllers where try source.handling(of: type).isHandled { return type }
    return nil
  }

  /// The classes of the views that some controller puts on top of the keyboard.
  private(set) lazy var accessoryClasses = Set(
    index.files(mentioning: "inputAccessoryView").flatMap(\.types).compactMap { index.type(named: $0.name) }.flatMap {
      type in
      index.accessories(of: type).compactMap { $0.lastName.flatMap { index.property(named: $0, in: type)?.type } }
    })

  /// Whether something app-wide, such as a Done bar or a tap recognizer on the window, ends the editing.
  private(set) lazy var dismissesEverywhere =
    (keyboardManager.isOn && (keyboardManager.showsToolbar || keyboardManager.resignsOnTouchOutside))
    || keyboardRoom?.value["options"] != nil
    || delegates.contains { type in
      type.code.mention(["UITapGestureRecognizer", "touchesBegan"]) && type.code.mention(WaysOut.endingEditing)
    }

  private lazy var navigationControllers = index.types.filter { $0.inherited.contains("UINavigationController") }

  private lazy var delegates = index.types.filter { type in
    type.inherited.contains { ["UIApplicationDelegate", "UIWindowSceneDelegate", "UIWindow"].contains($0) }
      && !index.inherits(type, from: "UIViewController")
  }
}
