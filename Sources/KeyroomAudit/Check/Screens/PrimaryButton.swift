import Keyroom
import KeyroomProjects
import KeyroomScenes

/// Tells the ``ButtonPicker`` what a storyboard and its code say of a scene's buttons.
struct PrimaryButton {
  private let scene: DesignedScene
  private let settings: ViewSettings

  private typealias Picker = ButtonPicker<OutlinedView>

  init(_ scene: DesignedScene, settings: ViewSettings) {
    self.scene = scene
    self.settings = settings
  }

  /// The view that has this outlet, title, name or id.
  func named(_ name: String) -> OutlinedView? {
    scene.outline.views.filter { $0.element != "label" }.first {
      ([$0.id, $0.displayName, $0.title] + scene.outletNames(of: $0.id)).contains(name)
    }
  }

  /// The methods that a button calls.
  func actions(of button: OutlinedView) -> [String] {
    button.triggers.actions + settings.addedActions(of: button.id) { _ in true }
  }

  /// The buttons that may be it, the likeliest first.
  func candidates(in tree: ViewTree, after lastField: ViewIndex) -> [OutlinedView] {
    let wired = FieldsAndButtons(tree).buttons.compactMap { index -> Picker.Candidate? in
      guard let view = scene[view: tree.nodes[index].id] else { return nil }
      let names = scene.outletNames(of: view.id) + actions(of: view)
      guard !names.isEmpty || !view.triggers.isEmpty, !scene.ancestry(of: view).contains(where: \.isPrototype)
      else { return nil }
      return .init(
        id: view, title: view.title, names: names, frame: tree.windowRect(of: index), isFilled: view.isFilled)
    }
    return Picker(candidates: wired, lastField: tree.windowRect(of: lastField), barButtons: barButtons).likeliest
  }

  private var barButtons: [Picker.BarButton] {
    let designed = scene.outline.controllers.flatMap(\.barButtons) + scene.outline.views.flatMap(\.barButtons)
    return designed.map { item in
      Picker.BarButton(
        title: item.title ?? item.systemItem, names: item.triggers.actions,
        isTitledAction: item.title != nil && !item.triggers.isEmpty)
    } + BarButtons(scene).actionsInCode.map { Picker.BarButton(title: nil, names: [$0]) }
  }
}
