import Keyroom
import KeyroomProjects
import KeyroomScenes

/// Shows the keyboard on one scene on one screen, and lets the app's handling react.
struct ScreenTrial {
  enum Outcome {
    case shown(EditedScreen)
    /// The field is not on this screen, or its place there is not known.
    case unplaced
    /// What the handler does at this line is not known on this screen.
    case unknown(SourceLine)
  }

  private let scene: DesignedScene
  private let device: DeviceScreen
  private let handling: Handling
  private let changes: SceneChanges
  private let limits: InputLimits
  private let layout: SceneLayout
  let tree: ViewTree
  /// Most fields of a scene share one keyboard, and so one new layout.
  private var reflowed: (changes: SceneChanges, layout: SceneLayout)?

  init(
    _ scene: DesignedScene, on device: DeviceScreen, handling: Handling, changes: SceneChanges, limits: InputLimits
  ) throws(InputError) {
    self.scene = scene
    self.device = device
    self.handling = handling
    self.changes = changes
    self.limits = limits
    layout = try scene.scene.resized(to: device, changes: changes)
    tree = try ViewTree(layout.layout, limits: limits)
  }

  /// Whether a view may be pinned to the keyboard layout guide.
  var followsGuide: Bool { !layout.managesKeyboard.isEmpty }

  /// A view that is shown on this screen, in a place that is known.
  func placed(_ id: String) -> ViewIndex? {
    guard let view = tree.index(of: id), !tree.nodes[view].isHidden, tree.nodes[view].frame.height > 0,
      !layout.unplaced.contains(id)
    else { return nil }
    // A view with no width is not meant to be seen, unless conflicting constraints took its width.
    guard tree.nodes[view].frame.width > 0 || layout.conflictCount > 0 else { return nil }
    // UIKit moves an iPad's sheets and popovers for the keyboard, in ways that are not modelled.
    return device.idiom == .pad && layout.layout.window != nil ? nil : view
  }

  mutating func editing(_ field: SceneField) throws(InputError) -> Outcome {
    guard placed(field.view.id) != nil, var screen = covered(tree, editing: field) else { return .unplaced }
    try limits.spend(tree.nodes.count * (tree.depth + 1) + handling.effects.count * handling.effects.count)
    let resting = AdjustedScreen(screen.tree, options: screen.options)
    var next = changes
    if followsGuide { next.keyboardTop = screen.keyboard.top + tree.windowOnScreen.y }
    var run: HandlerRun?
    if case .handlers(let handlers) = handling {
      run = HandlerRun(handlers, in: scene.outline, on: device, covered: screen, changes: next)
      if let line = run?.unknown { return .unknown(line) }
    }
    next = run?.changes ?? next
    if next != changes {
      let again =
        if let reflowed, reflowed.changes == next { reflowed.layout } else {
          try scene.scene.resized(to: device, changes: next)
        }
      reflowed = (next, again)
      // Which constraint UIKit would break is not known.
      guard again.conflictCount <= layout.conflictCount, !again.unplaced.contains(field.view.id),
        let moved = covered(try ViewTree(again.layout, limits: limits), editing: field)
      else { return .unplaced }
      screen = moved
    }
    run?.apply(to: &screen)
    applyLibrary(to: &screen)
    return .shown(EditedScreen(field: field.view.named, device: device, resting: resting, handled: screen))
  }

  private func applyLibrary(to screen: inout AdjustedScreen) {
    switch handling {
    case .keyroom(let use):
      screen.tree.keepVisible = scene.controllers.flatMap { use.kept.flatMap($0.views(at:)) }.compactMap(
        screen.tree.index)
      screen.apply(.auto)
    case .keyboardManager: screen.apply(.auto)
    default: break
    }
  }

  private func covered(_ tree: ViewTree, editing field: SceneField) -> AdjustedScreen? {
    var tree = tree
    guard let view = tree.index(of: field.view.id) else { return nil }
    tree.focus = view
    for list in field.scrollsByCode.compactMap(tree.index) where tree.nodes[list].scroll != nil {
      tree[scroll: list].resting.isScrollEnabled = true
    }
    var notification = KeyboardNotification(name: .willShow)
    notification.preset = KeyboardPreset(type: field.keyboardType)
    var ignored: [Warning] = []
    let keyboard = try? notification.placement(in: tree, options: AdjustOptions(), warnings: &ignored)
    return keyboard.map { AdjustedScreen(tree, keyboard: $0, options: AdjustOptions()) }
  }
}
