import Keyroom
import KeyroomInterpreter
import KeyroomLayout

/// Turns the changes of a journal, one by one, into a layout.
struct JournalReplay {
  private let arranger: Arranger
  private var changes = SceneChanges.forCheck
  /// What takes no new layout: it is set on the frames and scroll views that the layout gives.
  private var settings: [(view: String, length: Length, value: Double)] = []
  private var scrollFlags: [(view: String, flag: LayoutChange.Flag, isOn: Bool)] = []
  private var doubts: [String: LayoutChange] = [:]
  /// Edits whose value is not known. Each is made, a little, to see which views it moves.
  private var nudges: [(edit: SceneEdit, cause: LayoutChange)] = []
  private var added: Set<String> = []
  private var usesMask: [ObjectID: Bool] = [:]
  private var rootHeight: Double?
  private var hasLaidOut = false
  private var firstEdit: LayoutChange?

  private static var nudge: Double { 5 }

  init(_ arranger: Arranger) {
    self.arranger = arranger
    changes.findsBottomConstraints = arranger.scope.findsBottomConstraints
  }

  private var scope: ArrangedScope { arranger.scope }
  private var rootID: String { scope.state.root.flatMap { scope.state.parts[$0]?.id } ?? "" }

  mutating func apply(_ change: LayoutChange) throws {
    if case .layoutPass = change.kind { hasLaidOut = true }
    if case .keyboardRises = change.kind { changes.keyboardTop = arranger.keyboard.y }
    guard change.changesLayout, let part = scope.state.parts[change.object] else { return }
    let count = changes.edits.count
    switch part.origin {
    case .window, .bar: try apply(change, toContainer: part)
    case .constraint, .madeConstraint: try apply(change, toConstraint: part)
    case .standIn(let options) where !scope.included.contains(change.object):
      let ids = options.compactMap { scope.state.parts[$0]?.id }
      for id in ids.isEmpty ? [rootID] : ids { doubt(id, change) }
    default:
      introduce(change.object, for: change)
      try apply(change, toView: part)
    }
    if changes.edits.count > count { firstEdit = firstEdit ?? change }
  }

  private mutating func doubt(_ id: String, _ change: LayoutChange) { doubts[id] = doubts[id] ?? change }

  /// Adds a view from code, or a xib's, the first time that it is named.
  private mutating func introduce(_ view: ObjectID, for change: LayoutChange) {
    guard let part = scope.state.parts[view] else { return }
    if let scene = part.scenePart, added.insert(scene.prefix).inserted { changes.edits.append(.addScene(scene)) }
    guard let kind = scope.kinds[view], added.insert(part.id).inserted else { return }
    changes.edits.append(.addView(part.id, kind.type, height: kind.height, isStack: kind.isStack))
    // What its content asks for is not known, and counts only where it moves a view.
    guard !kind.type.isField, !kind.isStack else { return }
    nudges.append((.addView(part.id, kind.type, height: (kind.height ?? 0) + Self.nudge, isStack: false), change))
  }

  private mutating func apply(_ change: LayoutChange, toContainer part: Part) throws {
    switch change.kind {
    case .flag(let flag, let condition):
      let isOn = try arranger.holds(condition)
      if flag == .hidesNavigationBar || (flag == .isHidden && part.id == "navigationBar") {
        changes.hidesNavigationBar = isOn
      }
      if flag == .hidesTabBar || (flag == .isHidden && part.id == "tabBar") { changes.hidesTabBar = isOn }
      if flag == .extendsUnderTopBar { changes.extendsUnderTopBar = isOn }
    // What holds the controller's view takes it along.
    case .set(let length, let amount) where hasLaidOut && length != .x && length != .width:
      guard let value = try arranger.value(of: amount) else { return doubt(rootID, change) }
      if length == .height { changes.rootHeightChange = value - arranger.device.size.height }
      if length == .additionalSafeArea { changes.additionalSafeAreaBottom = value }
      if length == .y || length == .translation { settings.append((rootID, .translation, value)) }
    default: break
    }
  }

  private mutating func apply(_ change: LayoutChange, toConstraint part: Part) throws {
    if case .madeConstraint(let first, let relation, let second, let multiplier) = part.origin {
      let items = [first, second].compactMap { $0 }.map { edge in
        ViewConstraint.Item(view: scope.state.parts[edge.view]?.id ?? "", guide: edge.guide, attribute: edge.attribute)
      }
      guard second.map({ scope.included.contains($0.view) }) != false,
        let multiplier = try arranger.value(of: multiplier)
      else {
        if first.isVertical, first.view != scope.state.root { doubt(items[0].view, change) }
        return
      }
      for edge in [first, second].compactMap({ $0 }) { introduce(edge.view, for: change) }
      if added.insert(part.id).inserted {
        changes.edits.append(
          .addConstraint(part.id, ViewConstraint(items[0], relation, items.dropFirst().first, multiplier: multiplier)))
      }
    }
    switch change.kind {
    case .flag(_, let condition): changes.edits.append(.activate(part.id, try arranger.holds(condition)))
    case .set(let length, let amount):
      guard let value = try arranger.value(of: amount) else { fallthrough }
      changes.edits.append(length == .constant ? .constant(part.id, value) : .priority(part.id, value))
    default: nudges.append((.offsetConstant(part.id, Self.nudge), change))
    }
  }

  private mutating func apply(_ change: LayoutChange, toView part: Part) throws {
    let (id, isRoot) = (part.id, change.object == scope.state.root)
    let isMasked = !isRoot && (usesMask[change.object] ?? part.design?.usesMask ?? true)
    switch change.kind {
    case .flag(let flag, let condition):
      let isOn = try arranger.holds(condition)
      if flag == .usesMask { usesMask[change.object] = isOn }
      let edits: [LayoutChange.Flag: SceneEdit] = [
        .isHidden: .hide(id, isOn), .usesMask: .usesMask(id, isOn), .isVertical: .isVertical(id, isOn),
      ]
      if let edit = edits[flag] { changes.edits.append(edit) } else { scrollFlags.append((id, flag, isOn)) }
    case .mask(let mask): changes.edits.append(.mask(id, mask))
    case .move(let parent, let place, let isArranged):
      if let parent, !scope.included.contains(parent), scope.watched.contains(change.object) {
        return doubt(id, change)
      }
      if let parent { introduce(parent, for: change) }
      if isArranged { usesMask[change.object] = false }
      changes.edits.append(
        .move(id, into: parent.flatMap { scope.state.parts[$0]?.id }, place: place, isArranged: isArranged))
    case .frame(let amounts) where isMasked:
      let known = try amounts.map(arranger.value)
      guard let y = known[1], let height = known[3], let outer = known[5] else { return doubt(id, change) }
      let (saved, width) = (part.design?.template.frame, arranger.device.size.width)
      let frame = Rect(
        x: known[0] ?? saved?.x ?? 0, y: y, width: max(0, known[2] ?? saved?.width ?? width), height: max(0, height))
      changes.edits.append(.frame(id, frame, in: Size(width: known[4] ?? width, height: outer)))
    case .set(let length, let amount):
      // Constraints, or UIKit for the root, give a view its frame at the first layout, whatever it had.
      if Frames.ofFrame.contains(length), isMasked || !hasLaidOut || length == .x || length == .width { return }
      guard let value = try arranger.value(of: amount) else { return doubt(id, change) }
      switch length {
      case .spacing: changes.edits.append(.spacing(id, value))
      case .additionalSafeArea: if isRoot { changes.additionalSafeAreaBottom = value } else { doubt(id, change) }
      case .height where isRoot: rootHeight = value
      default: settings.append((id, length, value))
      }
    case .doubt: doubt(id, change)
    default: break
    }
  }

  mutating func finish() throws -> Arrangement {
    let (layouts, device) = (arranger.layouts, arranger.device)
    var plain = changes
    (plain.edits, plain.keyboardTop, plain.rootHeightChange, plain.additionalSafeAreaBottom) = ([], nil, 0, 0)
    let designed = try layouts.arrangement(on: device, after: plain)
    let usesGuide = changes.edits.contains {
      if case .addConstraint(_, let made) = $0 {
        made.first.guide == .keyboard || made.second?.guide == .keyboard
      } else {
        false
      }
    }
    if !usesGuide, designed.layout.managesKeyboard.isEmpty { changes.keyboardTop = nil }
    if let rootHeight { changes.rootHeightChange = rootHeight - designed.tree.nodes[0].frame.height }
    if !nudges.isEmpty { try findFollowersOfNudges() }
    try loseSafeArea(under: designed.tree.nodes[0].frame)

    var arrangement = try layouts.arrangement(on: device, after: changes)
    // Which constraint UIKit would break is not known, nor where it puts a view that code leaves free.
    let isWorse = arrangement.layout.conflictCount > designed.layout.conflictCount
    for id in isWorse ? [rootID] : arrangement.layout.unplaced.subtracting(designed.layout.unplaced).sorted() {
      if let firstEdit { doubt(id, firstEdit) }
    }
    arrangement.doubts = doubts
    arrangement.tree.apply(scrollFlags: scrollFlags, settings: settings)
    return arrangement
  }

  /// Lifting a view off the screen's bottom may take away its bottom safe area, so that what is pinned to it sinks.
  private mutating func loseSafeArea(under resting: Rect) throws {
    let last = { [settings, rootID] (length: Length) in
      settings.last { $0.view == rootID && $0.length == length }?.value
    }
    let lift = resting.y - (last(.y) ?? resting.y) - (last(.translation) ?? 0)
    let lost = min(lift, arranger.device.safeArea.bottom)
    if lost > 0, try arranger.holds(scope.losesSafeArea) { changes.additionalSafeAreaBottom -= lost }
  }

  private mutating func findFollowersOfNudges() throws {
    let before = try arranger.layouts.arrangement(on: arranger.device, after: changes).tree
    var nudged = changes
    for (edit, _) in nudges {
      guard case .addView(let id, _, _, _) = edit else {
        nudged.edits.append(edit)
        continue
      }
      nudged.edits = nudged.edits.map { if case .addView(id, _, _, _) = $0 { edit } else { $0 } }
    }
    let after = try arranger.layouts.arrangement(on: arranger.device, after: nudged).tree
    let cause = nudges.first { $0.cause.stage.isReacting } ?? nudges[0]
    for (view, node) in before.nodes.enumerated() where view < after.nodes.count {
      let other = after.nodes[view].frame
      // A scroll view that ends elsewhere shows other content.
      let isResized = node.scroll != nil && abs(node.frame.height - other.height) > tolerance
      if abs(node.frame.y - other.y) > tolerance || isResized { doubt(node.id, cause.cause) }
    }
  }
}

extension LayoutChange {
  package var changesLayout: Bool {
    switch kind {
    case .layoutPass, .keyboardRises: false
    default: true
    }
  }
}
