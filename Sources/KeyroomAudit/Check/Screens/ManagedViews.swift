import KeyroomProjects
import KeyroomScenes

/// The views whose content stays within reach with no handler in the app.
struct ManagedViews {
  private var handlings: [String: Coverage.Handling] = [:]

  /// TPKeyboardAvoiding's scroll, table and collection views inset and scroll themselves.
  static let avoidingScrollViews = ["Scroll", "Table", "Collection"].map { "TPKeyboardAvoiding\($0)View" }

  static func isAvoidingScrollView(_ className: String) -> Bool { avoidingScrollViews.contains(className) }

  init(_ scene: DesignedScene, accessoryClasses: Set<String>) {
    for controller in scene.outline.controllers
    where ["tableViewController", "collectionViewController"].contains(controller.element) {
      handlings[controller.view] = .system
    }
    for view in scene.outline.views where view.customClass.map(Self.isAvoidingScrollView) == true {
      handlings[view.id] = .library
    }
    for owner in scene.owners {
      if owner.code.managesItsList { handlings[owner.view] = .system }
      if owner.code.superclasses.contains(where: Self.isAvoidingScrollView) { handlings[owner.view] = .library }
      // UIKit keeps an accessory on top of the keyboard.
      for view in owner.code.index.accessories(of: owner.code.type).flatMap(owner.views(namedBy:))
      where view != owner.view {
        handlings[view] = .system
      }
      if !owner.isController, accessoryClasses.contains(owner.code.type.name) { handlings[owner.view] = .system }
    }
    if scene.outline.style == .accessory, let root = scene.outline.views.first { handlings[root.id] = .system }
  }

  /// What takes care of the first of these views, each of which lies in the next.
  func handling(of ancestry: [OutlinedView]) -> Coverage.Handling? {
    ancestry.lazy.compactMap { handlings[$0.id] }.first
  }
}

extension SourceIndex {
  /// The expressions in what a class returns as its `inputAccessoryView`, or gives a field as one.
  func accessories(of type: SourceType) -> [Expr] {
    let name = "inputAccessoryView"
    let getters = [property(named: name, in: type)?.getter] + methods(named: name, in: type).map(\.body)
    return getters.flatMap { $0?.statements.expressions ?? [] } + type.code.assignments(to: [name]).map(\.value.value)
  }
}

extension ClassCode {
  /// UIKit insets and scrolls the list of such a controller.
  static let listControllers = ["UITableViewController", "UICollectionViewController"]

  var managesItsList: Bool { superclasses.contains(where: Self.listControllers.contains) }
}
