import Keyroom
import KeyroomProjects
import KeyroomScenes

/// The buttons of a scene's bars, whether its storyboard or its code makes them.
struct BarButtons {
  private let scene: DesignedScene

  private static let leavingWords: Set<Substring> = ["cancel", "close", "dismiss", "back", "stop"]
  private static let leavingCalls = [
    "dismiss", "dismissViewControllerAnimated", "popViewController", "popViewControllerAnimated", "popToViewController",
    "popToRootViewController", "popToRootViewControllerAnimated", "pushViewController", "performSegue",
    "performSegueWithIdentifier",
  ]
  private static let navigationPlaces = ["left", "right"].flatMap { side in
    ["\(side)BarButtonItem", "set\(side.prefix(1).uppercased())\(side.dropFirst())BarButton"]
  }.flatMap { [$0, $0 + "s", $0 + "Item", $0 + "Items"] }

  init(_ scene: DesignedScene) {
    self.scene = scene
  }

  /// The methods that they call, whether in a navigation bar or on the keyboard.
  var actions: [String] {
    scene.outline.controllers.flatMap(\.barButtons).flatMap(\.triggers).actions + actionsInCode
  }

  var actionsInCode: [String] { scene.controllers.flatMap { Self.made(by: $0.code) }.compactMap(Self.action) }

  /// Whether one at the top of the screen, where no keyboard reaches, saves the form or leaves it.
  func oneSavesOrLeaves(in tree: ViewTree) -> Bool {
    let middle = tree.windowRect(of: 0).midY
    let topBars = scene.outline.views.filter { view in
      !view.barButtons.isEmpty && tree.index(of: view.id).map { tree.windowRect(of: $0).maxY < middle } == true
    }
    let designed =
      scene.outline.controllers.flatMap(\.barButtons).filter(\.isInNavigationBar) + topBars.flatMap(\.barButtons)
    return designed.contains { item in
      item.triggers.contains { $0.effect == .segue || $0.effect == .unwindSegue }
        || savesOrLeaves(words: [item.title, item.systemItem].compactMap { $0 }, actions: item.triggers.actions)
    }
      || scene.controllers.filter { $0.code.own.mention(Self.navigationPlaces) }.flatMap { Self.made(by: $0.code) }
        .contains { item in
          savesOrLeaves(words: Self.words(in: item), actions: Self.action(of: item).map { [$0] } ?? [])
        }
  }

  private func savesOrLeaves(words: [String], actions: [String]) -> Bool {
    (words + actions).contains { text in
      ButtonWords.rank(title: nil, name: text) ?? 0 > 0 || Self.leavingCalls.contains(text)
        || ButtonWords.words(in: text).contains(where: Self.leavingWords.contains)
    } || scene.controllers.contains { $0.code.reach(actions).mention(Self.leavingCalls) }
  }

  private static func made(by code: ClassCode) -> [Expr] {
    code.own.expressions(mentioning: ["UIBarButtonItem"]).map(\.value).filter {
      $0.constructedType == "UIBarButtonItem"
    }
  }

  private static func action(of item: Expr) -> String? {
    if case .selector(let name)? = item.call?["action"]?.kind { name } else { nil }
  }

  /// The title, the system item and what a closure calls. A style such as `.done` only makes the title bold.
  private static func words(in item: Expr) -> [String] {
    var words: [String] = []
    for argument in item.call?.arguments ?? [] where argument.label != "style" {
      words += argument.value.names
      argument.value.walk { if case .string(let text) = $0.kind { words.append(text) } }
    }
    return words
  }
}
