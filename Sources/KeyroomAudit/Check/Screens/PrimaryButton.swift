import Keyroom
import KeyroomProjects
import KeyroomScenes

/// Chooses the one button that a scene's form leads to.
struct PrimaryButton {
  private let scene: DesignedScene
  private let settings: ViewSettings

  private struct Candidate {
    let view: OutlinedView
    let rank: Int
    /// How far it starts below the form's last field. It is negative if it ends above that field.
    let distance: Double
  }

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

  /// The buttons that may be it, the likeliest first: by their words, and then by their style and place.
  func candidates(in tree: ViewTree, after lastField: ViewIndex) -> [OutlinedView] {
    let field = tree.windowRect(of: lastField)
    let all = FieldsAndButtons(tree).buttons.compactMap { index -> Candidate? in
      guard let view = scene[view: tree.nodes[index].id] else { return nil }
      let names = scene.outletNames(of: view.id) + actions(of: view)
      guard !names.isEmpty || !view.triggers.isEmpty, !scene.ancestry(of: view).contains(where: \.isPrototype),
        let rank = ButtonWords.rank(title: view.title, name: names.joined(separator: " "))
      else { return nil }
      let rect = tree.windowRect(of: index)
      return Candidate(view: view, rank: rank, distance: rect.maxY > field.y ? max(0, rect.y - field.y) : -1)
    }
    let barRank = barRank
    let worded = all.filter { $0.rank > (barRank ?? 0 > 0 ? 1 : 0) }
    if !worded.isEmpty {
      // One above the last field is in sight whenever that field is, so it counts only if there is no other.
      let below = worded.filter { $0.distance >= 0 }
      return (below.isEmpty ? worded : below).sorted { ($1.rank, $0.distance) < ($0.rank, $1.distance) }.map(\.view)
    }
    guard barRank == nil else { return [] }
    let titled = all.filter { $0.distance >= 0 && $0.view.title?.contains(where: \.isLetter) == true }
    return titled.sorted { ($0.view.isFilled ? 0 : 1, $0.distance) < ($1.view.isFilled ? 0 : 1, $1.distance) }.map(
      \.view)
  }

  /// The rank of the likeliest bar button, such as Save or Done, which the keyboard leaves in sight.
  private var barRank: Int? {
    let designed = scene.outline.controllers.flatMap(\.barButtons) + scene.outline.views.flatMap(\.barButtons)
    let ranks = designed.compactMap { item in
      // An icon or a spacer with no telling name is not taken for it.
      ButtonWords.rank(title: item.title ?? item.systemItem, name: item.triggers.actions.first)
        .flatMap { $0 > 0 || (item.title != nil && !item.triggers.isEmpty) ? $0 : nil }
    }
    let inCode = BarButtons(scene).actionsInCode.compactMap { ButtonWords.rank(title: nil, name: $0) }
    return (ranks + inCode.filter { $0 > 0 }).max()
  }
}
