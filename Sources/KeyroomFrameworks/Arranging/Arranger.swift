import Keyroom
import KeyroomInterpreter
import KeyroomLayout
import KeyroomSyntax

/// Replays a run's journal on one device and in one world, and measures what the code read.
package final class Arranger {
  let scope: ArrangedScope
  let world: World
  let device: DeviceScreen
  let layouts: SceneLayouts
  /// On the screen. It must be set before anything that follows the keyboard's rise is asked for.
  package var keyboard = Rect.zero
  private var arrangements: [Int: Arrangement] = [:]

  private static var tabBarHeight: Double { 49 }

  package init(_ scope: ArrangedScope, in world: World, on device: DeviceScreen, layouts: SceneLayouts) {
    self.scope = scope
    self.world = world
    self.device = device
    self.layouts = layouts
  }

  /// The scene after the first `count` changes of the journal.
  package func arrangement(after count: Int) throws -> Arrangement {
    if let known = arrangements[count] { return known }
    try layouts.limits.spend(scope.changes.count * 25)
    var replay = JournalReplay(self)
    for change in try lastingChanges(before: count) { try replay.apply(change) }
    let arrangement = try replay.finish()
    arrangements[count] = arrangement
    return arrangement
  }

  /// The changes that are made in this world, and that leave a mark. Nothing is asked of the world that makes no
  /// difference, since each question doubles the worlds.
  private func lastingChanges(before count: Int) throws -> [LayoutChange] {
    // Only the last value that a length is given counts.
    var settled: Set<Quantity> = []
    var lasting: [LayoutChange] = []
    for (place, change) in scope.changes.reversed() where place < count {
      let key = change.quantity
      if let key, settled.contains(key) { continue }
      if change.isOutcome { settled.formUnion(key.map { [$0] } ?? []) }
      if change.changesLayout, try isIdle(change, at: place) || !holds(change.condition) { continue }
      if let key { settled.insert(key) }
      lasting.append(change)
    }
    return lasting.reversed()
  }

  /// Whether an undecided change to a row or a constraint of the file's would leave each watched view where it is.
  private func isIdle(_ change: LayoutChange, at place: Int) throws -> Bool {
    let key = ArrangedScope.Probe(place: place, width: device.widthClass, height: device.heightClass)
    if let known = scope.idleness[key] { return known }
    let isIdle = try probe(change)
    scope.idleness[key] = isIdle
    return isIdle
  }

  private func probe(_ change: LayoutChange) throws -> Bool {
    guard !scope.watched.contains(change.object), !change.stage.isReacting, let part = scope.state.parts[change.object]
    else { return false }
    var probe = SceneChanges.forCheck
    switch (change.kind, part.origin) {
    case (.flag(.isHidden, let hides), .view(let design, nil)) where hides != .always && hides != .never:
      probe.edits = [.hide(part.id, !design.template.isHidden)]
    case (.set(.constant, let amount), .constraint(let constraint))
    where constraint.isActive && (change.condition != .always || amount.fixedValue == nil):
      probe.edits = [.offsetConstant(part.id, 100)]
    default: return false
    }
    let (before, after) = (
      try layouts.arrangement(on: device, after: .forCheck).tree, try layouts.arrangement(on: device, after: probe).tree
    )
    return scope.watched.allSatisfy { object in
      guard let part = scope.state.parts[object], let view = before.index(of: part.id) else {
        return scope.kinds[object] == nil
      }
      let (old, new) = (before.nodes[view].frame, after.nodes[view].frame)
      // A view that is hidden as designed says nothing of where it will be.
      return !before.nodes[view].isHidden && abs(old.y - new.y) <= tolerance
        && (before.nodes[view].scroll == nil || abs(old.height - new.height) <= tolerance)
    }
  }

  package func holds(_ condition: Condition) throws -> Bool {
    try layouts.limits.spend(world.cost(of: condition) * 6)
    return try world.holds(condition, measure)
  }

  /// Nil for an amount that is not known, or that is past any use.
  func value(of amount: Amount) throws -> Double? {
    try world.value(of: amount, measure).flatMap { abs($0) < InputLimits.largestLength / 1000 ? $0 : nil }
  }

  private func measure(_ quantity: Quantity) throws -> Double? {
    try layouts.limits.spend(5)
    guard let object = quantity.object, let part = scope.state.parts[object] else {
      return quantity.length == .keyboardHeight ? keyboard.height : quantity.length.value(on: device)
    }
    let arrangement = try arrangement(after: quantity.moment)
    let tree = arrangement.tree
    if case .window = part.origin {
      let top = tree.windowOnScreen.y
      return Self.value(
        quantity.length, frame: Rect(x: 0, y: top, width: device.size.width, height: device.size.height),
        safeArea: device.safeArea)
    }
    if case .bar = part.origin, quantity.length == .height, tree.index(of: part.id) == nil {
      let standard = part.id == "tabBar" ? Self.tabBarHeight + device.safeArea.bottom : FieldKeyboard.toolbarHeight
      return try holds(scope.hasOtherBars) ? standard : 0
    }
    guard let view = tree.index(of: part.id), arrangement.doubt(about: view) == nil,
      !arrangement.layout.unplaced.contains(part.id)
    else { return nil }
    let scroll = tree.nodes[view].scroll.map { tree.scrolls[$0] }
    switch quantity.length {
    case .offset: return scroll?.contentOffset.y ?? 0
    case .contentHeight: return part.design?.object.element == "scrollView" ? scroll?.contentSize.height : nil
    case .systemInsetTop: return scroll?.systemInsets.top
    case .systemInsetBottom: return scroll?.systemInsets.bottom
    case .height where part.name != nil && part.design == nil:
      // A layout's navigation bar takes in the status bar.
      return tree.nodes[view].frame.height
        - (part.id == "navigationBar" ? device.safeArea.top - tree.windowOnScreen.y : 0).clamped(0, .infinity)
    default:
      return Self.value(
        quantity.length, frame: tree.nodes[view].frame, safeArea: tree.safeArea(inside: tree.windowRect(of: view)))
    }
  }

  package static func value(_ length: Length, frame: Rect, safeArea: Insets) -> Double? {
    switch length {
    case .x: frame.x
    case .y: frame.y
    case .width: frame.width
    case .height: frame.height
    case .safeAreaTop: safeArea.top
    case .safeAreaLeft: safeArea.left
    case .safeAreaBottom: safeArea.bottom
    case .safeAreaRight: safeArea.right
    default: nil
    }
  }
}

extension Length {
  /// Nil for a length that is not the device's own.
  package func value(on device: DeviceScreen) -> Double? {
    switch self {
    case .screenWidth: device.size.width
    case .screenHeight: device.size.height
    case .screenScale: device.scale
    case .isPad: device.idiom == .pad ? 1 : 0
    case .isLandscape: device.orientation == .landscape ? 1 : 0
    case .isNarrow: device.widthClass == .compact ? 1 : 0
    case .isShort: device.heightClass == .compact ? 1 : 0
    default: nil
    }
  }
}
