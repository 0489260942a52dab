import Keyroom
import KeyroomProjects
import KeyroomScenes

/// A scene of a storyboard or xib, joined to the code of its classes.
struct DesignedScene {
  /// A controller or a custom view of the scene whose class is the app's.
  struct Owner {
    let code: ClassCode
    /// The id of the view that it is, or that is its `view`.
    let view: String
    let isController: Bool
    let outlets: [SceneOutline.Outlet]
    private var viewsByOutlet: [String: [String]] = [:]
    private var constraintsByOutlet: [String: [String]] = [:]
    fileprivate var outletsByView: [String: [String]] = [:]

    init(code: ClassCode, view: String, isController: Bool, outlets: [SceneOutline.Outlet]) {
      (self.code, self.view, self.isController, self.outlets) = (code, view, isController, outlets)
      for outlet in outlets {
        switch outlet.target {
        case .view(let id):
          viewsByOutlet[outlet.name, default: []].append(id)
          outletsByView[id, default: []].append(outlet.name)
        case .constraint(let id): constraintsByOutlet[outlet.name, default: []].append(id)
        case .other: break
        }
      }
    }

    /// The outlet by which a constraint of a custom class reaches itself.
    static var itself: String { "self" }

    func views(at outlet: String) -> [String] { charged(viewsByOutlet[outlet]) }

    func constraints(at outlet: String) -> [String] { charged(constraintsByOutlet[outlet]) }

    func outletNames(of view: String) -> [String] { charged(outletsByView[view]) }

    /// An outlet collection can hold every view of the scene.
    private func charged(_ names: [String]?) -> [String] {
      guard let names, code.index.meter.allows(names.count * Self.unitsPerOutlet) else { return [] }
      return names
    }

    private static var unitsPerOutlet: Int { 8 }

    /// The views that an expression such as `self.emailField` stands for.
    func views(namedBy value: Expr) -> [String] {
      guard let path = value.path else { return [] }
      return path == (isController ? ["view"] : []) ? [view] : path.count == 1 ? views(at: path[0]) : []
    }
  }

  let scene: any ResizableScene
  let file: String
  let outline: SceneOutline
  /// The controllers first.
  let owners: [Owner]
  /// The constraints whose class is the app's, which may follow the keyboard by themselves.
  private(set) var constraintOwners: [Owner] = []
  /// The class of the scene's own controller.
  let controller: ClassCode?
  let controllers: [Owner]
  /// The classes of the owners, each once.
  let classes: [ClassCode]
  /// The xibs of other names that can give its controller a view.
  private(set) var otherXibs: [String] = []
  private let viewsByID: [String: OutlinedView]
  /// The custom views that are each view, or have an outlet to it.
  private var customViewsByView: [String: [Owner]] = [:]

  private static var unitsPerXib: Int { 100 }

  init(_ scene: any ResizableScene, file: String, app: AppBehavior) throws(InputError) {
    self.scene = scene
    self.file = file
    outline = scene.outline
    viewsByID = Dictionary(outline.views.map { ($0.id, $0) }) { first, _ in first }
    controller = try app.code(of: outline.controllers.first?.customClass)
    var owners: [Owner] = []
    for controller in outline.controllers {
      guard let code = try app.code(of: controller.customClass) else { continue }
      let isController = !code.superclasses.contains("UIView")
      owners.append(Owner(code: code, view: controller.view, isController: isController, outlets: controller.outlets))
    }
    for view in outline.views {
      guard let code = try app.code(of: view.customClass) else { continue }
      owners.append(Owner(code: code, view: view.id, isController: false, outlets: view.outlets))
    }
    self.owners = owners
    var seen: Set<ObjectIdentifier> = []
    classes = owners.map(\.code).filter { seen.insert(ObjectIdentifier($0)).inserted }
    controllers = owners.filter(\.isController)
    if let controller, outline.controllers.first?.element == "placeholder" {
      let xibs = app.source.xibs[controller.type.name, default: []]
      try app.source.limits.spend(xibs.count * Self.unitsPerXib)
      otherXibs = xibs.filter { FilePath.stem(of: $0) != FilePath.stem(of: file) }
    }
    for constraint in outline.constraints {
      guard let code = try app.code(of: constraint.customClass) else { continue }
      let outlet = SceneOutline.Outlet(name: Owner.itself, target: .constraint(constraint.id))
      constraintOwners.append(Owner(code: code, view: "", isController: false, outlets: [outlet]))
    }
    for owner in owners where !owner.isController {
      for view in Set(owner.outletsByView.keys).union([owner.view]) {
        customViewsByView[view, default: []].append(owner)
      }
    }
  }

  /// The owners whose code can name a view.
  func owners(knowing view: String) -> [Owner] { controllers + customViewsByView[view, default: []] }

  subscript(view id: String) -> OutlinedView? { viewsByID[id] }

  /// The view, and then each one around it.
  func ancestry(of view: OutlinedView) -> [OutlinedView] {
    Array(sequence(first: view) { $0.parent.flatMap { viewsByID[$0] } })
  }

  /// What code calls a view.
  func outletNames(of id: String) -> [String] {
    owners(knowing: id).flatMap { $0.outletNames(of: id) }
  }

  /// The custom classes that the file names for it and around it, whether their source was read or not.
  var classNames: [String] {
    let own = outline.controllers.compactMap(\.customClass) + outline.views.compactMap(\.customClass)
    return Set(own + outline.otherClasses + outline.containerClasses).sorted()
  }

  /// The custom classes of the scene that are not the app's, and so come from a library.
  func foreignClasses(in index: SourceIndex) -> [String] {
    (outline.views.compactMap(\.customClass) + outline.otherClasses).filter { index.type(named: $0)?.kind != .class }
  }
}

extension [SceneOutline.Trigger] {
  /// The base names of the methods that they call: `logIn` for `logIn:`, and for Swift 3's `logInWithSender:`.
  var actions: [String] {
    flatMap { trigger -> [String] in
      guard case .action(let selector) = trigger.effect else { return [] }
      let name = selector.prefix { $0 != ":" }
      return [String(name)] + (name.firstRange(of: "With").map { [String(name[..<$0.lowerBound])] } ?? [])
    }
  }
}
