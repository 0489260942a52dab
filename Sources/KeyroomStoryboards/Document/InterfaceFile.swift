import Keyroom
import KeyroomLayout
import KeyroomText

/// What the scenes of one storyboard or xib share.
struct InterfaceFile {
  let canvas: Canvas
  /// The top-level objects of every scene, in the order of the file.
  let objects: [XMLElement]
  let controllers: [XMLElement]
  /// A xib's File's Owner, and the id of the view that is its `view`.
  let owner: XMLElement?
  let ownersView: String?
  /// The ids of the views that are some field's `inputAccessoryView`.
  private(set) var accessories: Set<String> = []
  /// The id of a storyboard's initial view controller.
  let initialController: String?
  /// The size of the document, by which passes over it are charged.
  private(set) var elementCount = 0
  /// The saved heights of the accessories, by id.
  private(set) var accessoryHeights: [String: Double] = [:]
  /// The ids of the tap recognizers, and of what any outlet leads to.
  private var taps: Set<String> = []
  private var outletDestinations: Set<String> = []
  /// A scene's plain objects and gestures, by the place of each of its objects in the document.
  private(set) var helpers: [Int: [XMLElement]] = [:]
  /// The name of the first outlet to each object, by the object's id.
  private(set) var outlets: [String: String] = [:]
  private(set) var imageSizes: [String: Size] = [:]
  /// Custom classes that told Xcode an intrinsic size.
  private(set) var sizedClasses: Set<String> = []
  /// The controller that each container view shows, by the container's place in the document.
  private(set) var embedded: [Int: XMLElement] = [:]

  /// It spends nothing itself, so it fails only for a fault in the file.
  init(_ root: XMLElement, limits: InputLimits) throws(InputError) {
    try Self.requireUIKitDocument(root)
    try NumberCheck.run(on: root)
    try Self.requireShortNames(in: root, limits: limits)
    canvas = Canvas(root)
    let scenes = root.list("scenes").map { $0.list("objects") } + [root.list("objects")]
    objects = scenes.flatMap { $0 }
    controllers = objects.filter(\.isController)
    initialController = root["initialViewController"]
    owner = objects.first { $0["placeholderIdentifier"] == "IBFilesOwner" }
    ownersView = owner?.destination(of: "view")
    for image in root.list("resources") where image.name == "image" && image["catalog"] != "system" {
      if let name = image["name"] { imageSizes[name] = image.rect.size }
    }
    for designable in root.list("designables") where designable.property("intrinsicContentSize") != nil {
      if let name = designable["name"] { sizedClasses.insert(name) }
    }
    for scene in scenes { findHelpers(among: scene) }
    findConnections(in: root)
    findAccessoryHeights(in: root)
    findEmbeddedControllers()
  }

  /// Whether UIKit moves or insets this view for the keyboard. A xib does not say what its owner inherits from, but
  /// the owner of a bare table view is a table view controller.
  func isKeyboardManaged(_ view: XMLElement, controller: XMLElement?) -> Bool {
    if let controller {
      return controller.name == "tableViewController" || controller.name == "collectionViewController"
    }
    guard let id = view["id"] else { return false }
    return accessories.contains(id) || (id == ownersView && view.name == "tableView")
  }

  /// A file does not say what a tap's action does, but on a view around a field it nearly always ends the editing.
  func mayDismissKeyboard(_ view: XMLElement) -> Bool {
    (view["keyboardDismissMode"] ?? "none") != "none"
      || view.list("connections").contains { $0["destination"].map(taps.contains) == true }
  }

  func isReachableFromCode(_ constraint: XMLElement) -> Bool {
    constraint["customClass"] != nil || constraint["id"].map(outletDestinations.contains) == true
  }

  private mutating func findHelpers(among scene: [XMLElement]) {
    let found = scene.filter { $0.name == "customObject" || $0.isGesture }
    for object in scene { helpers[object.index] = found }
    taps.formUnion(found.filter { $0.name == "tapGestureRecognizer" }.compactMap { $0["id"] })
  }

  private static func requireUIKitDocument(_ root: XMLElement) throws(InputError) {
    if let unsupported = UnsupportedInterfaceFile(root: root) { throw .meaning(unsupported.reason, line: root.line) }
    guard root.name == "document", let runtime = root["targetRuntime"] else {
      throw .meaning(
        "Expected a storyboard or xib, whose root is a <document> with a targetRuntime, but found \(quoted(root.name)).",
        line: root.line)
    }
    guard !runtime.hasPrefix("iOS") else { return }
    throw .meaning("Expected a targetRuntime of iOS.CocoaTouch, but found \(quoted(runtime)).", line: root.line)
  }

  /// Reports repeat these names, so a long one would be multiplied.
  private static func requireShortNames(in root: XMLElement, limits: InputLimits) throws(InputError) {
    for element in root.descendants {
      for (name, value) in element.attributes where value.utf8.count > limits.id && nameAttributes.contains(name) {
        throw .meaning(
          "The \(name) of this \(element.name) is longer than \(limits.id) bytes\(limits.setting(.id)).",
          line: element.line)
      }
    }
  }

  private static let nameAttributes: Set = ["id", "customClass", "storyboardIdentifier", "property", "selector"]

  /// Outlets of controls are passed over: `nextField` or `delegate` says nothing of what it points to.
  private mutating func findConnections(in root: XMLElement) {
    for source in root.descendants {
      elementCount += 1
      if let destination = source["destination"], source.name != "segue" { outletDestinations.insert(destination) }
      guard let connections = source.child(named: "connections") else { continue }
      let isControl = ["textField", "textView", "button"].contains(source.name)
      for outlet in connections.children where outlet.name == "outlet" {
        guard let name = outlet["property"], let destination = outlet["destination"] else { continue }
        if name == "inputAccessoryView" { accessories.insert(destination) }
        guard !isControl, name != "delegate", name != "dataSource", outlets[destination] == nil else { continue }
        outlets[destination] = name
      }
    }
  }

  private mutating func findAccessoryHeights(in root: XMLElement) {
    guard !accessories.isEmpty else { return }
    for element in root.descendants {
      guard let id = element["id"], accessories.contains(id) else { continue }
      accessoryHeights[id] = element.property("frame")?.rect.height
    }
  }

  /// Each controller goes into one container at most, and never into one of its own.
  private mutating func findEmbeddedControllers() {
    var unclaimed: [String: XMLElement] = [:]
    for controller in controllers where controller.property("view") != nil {
      if let id = controller["id"] { unclaimed[id] = controller }
    }
    let targets = Set(controllers.flatMap(Self.embedSegues).map(\.destination))
    var hosts = controllers.filter { !targets.contains($0["id"] ?? "") }
    while let host = hosts.popLast() {
      for (container, destination) in Self.embedSegues(in: host) {
        guard let child = unclaimed.removeValue(forKey: destination) else { continue }
        embedded[container] = child
        hosts.append(child)
      }
    }
  }

  private static func embedSegues(in controller: XMLElement) -> [(container: Int, destination: String)] {
    (controller.property("view")?.descendants).map { views in
      views.filter { $0.name == "containerView" }.compactMap { container in
        container.list("connections").first { $0["kind"] == "embed" }?["destination"].map { (container.index, $0) }
      }
    } ?? []
  }
}
