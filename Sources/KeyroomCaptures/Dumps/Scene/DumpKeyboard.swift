import Keyroom
import KeyroomText

/// The keyboard that is in a dump, with its suggestion bar and its accessory.
struct DumpKeyboard {
  private(set) var state = Capture.Keyboard.absent
  private(set) var contents = KeyboardContents(parts: [])
  private let screen: Rect
  /// The outermost elements that belong to the keyboard.
  private var parts: [DumpElement] = []
  /// What a number pad is taken to cover, where the dump has only its keys.
  private var panel: Rect?

  /// Finds the keyboard and removes it from the tree.
  init(takenFrom application: DumpElement, screen size: Size) {
    screen = Rect(size: size)
    application.markInputPickers(on: screen)
    _ = takeKeys(from: application)
    guard !parts.isEmpty else { return }
    // With a hardware keyboard the keys are parked below the screen, and only the accessory shows.
    let listed = extent ?? Rect(x: 0, y: screen.maxY, width: screen.width, height: 0)
    panel = application.glassPanel(around: parts, on: screen)
    let keys = extent ?? listed
    let windows = application.children.filter { $0.role == .window && !$0.isKeyboardWindow }
    let main = windows.first { $0.subtree.contains { $0.type != .view } }
    // The accessory and the dictation key can be in a window of their own, with nothing to name them.
    application.children.removeAll { $0 !== main && $0.role == .window && take($0, ifOn: keys) }
    if let main, !keys.isEmpty { takeToolbar(from: main, on: [keys.y, listed.y]) }
    // An accessory has given the top edge after all.
    if let top = panel?.y, parts.contains(where: { isLow($0.onScreen) && $0.onScreen.y <= top }) { panel = nil }
    if let frame = extent { state = isBarAlone(frame) ? .barAlone(height: frame.height) : .up(frame) }
    contents = KeyboardContents(parts: parts.filter { !$0.isHidden })
  }

  /// In screen coordinates. It is `nil` if no keys are on the screen.
  var frame: Rect? {
    if case .up(let frame) = state { frame } else { nil }
  }

  /// What an accessory that shows alone would add to the keys. An iPad's lone bar is the keyboard's own.
  var loneAccessoryHeight: Double {
    guard case .barAlone(let height) = state, contents.hasAccessory,
      Device.matching(screen: screen.size)?.device.idiom != .pad
    else { return 0 }
    // Its container may reach down over the home indicator.
    return contents.accessories.flatMap(\.subtree).first { $0.type == .bar }?.onScreen.height ?? height
  }

  var warnings: [Warning] {
    let up: Warning
    switch state {
    case .absent: return []
    case .up: up = Warning(.keyboardInDump, "The keyboard was up, so the app may already have moved its views for it.")
    case .barAlone(let height):
      up = Warning(
        .hardwareKeyboard,
        "Only a bar of \(height.readable) points shows, as with a hardware keyboard. It is not taken for the keyboard.")
    }
    let assumption = "The dump has the number pad's keys and not its panel, which is taken to be as tall as on iOS 26."
    let warnings = [up] + (panel == nil ? [] : [Warning(.inferredKeyboard, assumption, line: parts.first?.line)])
    guard let field = contents.field else { return warnings }
    let detail = "A field is in the keyboard's accessory. It moves with the keyboard, so it is not in the layout."
    return warnings + [Warning(.fieldOnKeyboard, detail, line: field.line)]
  }

  // MARK: Finding it

  /// Takes the outermost elements below the top of the screen that hold a part of the keyboard.
  /// - Returns: Whether `element` is one, unless its parent is.
  private mutating func takeKeys(from element: DumpElement, isHidden: Bool = false) -> Bool {
    if element.role == .keyboard { return true }
    let isHidden = isHidden || element.isHidden
    let holders = element.children.map { takeKeys(from: $0, isHidden: isHidden) }
    guard holders.contains(true) else { return false }
    if element.role != .application, isLow(element.onScreen) { return true }
    if !isHidden { parts += zip(element.children, holders).filter(\.1).map(\.0) }
    element.children = zip(element.children, holders).filter { !$0.1 }.map(\.0)
    return false
  }

  /// Takes a window if all that it shows is on the keys or directly above them.
  private mutating func take(_ window: DumpElement, ifOn keys: Rect) -> Bool {
    var shown: [DumpElement] = []
    var pending = [window]
    while let next = pending.popLast() {
      if isLow(next.onScreen) {
        if !next.isHidden { shown.append(next) }
      } else if next.type == .view {
        pending += next.isHidden ? [] : next.children
      } else {
        return false
      }
    }
    guard shown.allSatisfy({ $0.onScreen.maxY >= keys.y - Self.largestAccessoryGap }) else { return false }
    parts += shown
    return true
  }

  private mutating func takeToolbar(from window: DumpElement, on tops: [Double]) {
    for element in window.subtree {
      element.children.removeAll { child in
        guard child.className == "Toolbar", tops.contains(where: child.onScreen.maxY.isClose),
          !child.holdsField
        else { return false }
        parts.append(child)
        return true
      }
    }
  }

  private func isBarAlone(_ frame: Rect) -> Bool {
    let keys = parts.flatMap(\.subtree).filter { $0.role == .keyboard && !$0.onScreen.isEmpty }
    let areParked = !keys.isEmpty && keys.allSatisfy { $0.onScreen.y >= screen.maxY - tolerance }
    return areParked || frame.height < UIKitMetrics.lowestKeyboard
  }

  /// Whether a frame starts low enough to be the keyboard's, and not that of a window or a backdrop.
  private func isLow(_ frame: Rect) -> Bool {
    !frame.isEmpty && frame.y > screen.height * Self.highestTop
  }

  /// What the parts cover of the screen. The keys of a docked keyboard stop short of the home indicator.
  private var extent: Rect? {
    let frames = parts.filter { !$0.isHidden }.map(\.onScreen).filter { isLow($0) && $0.overlaps(screen) }
    guard let all = (frames + [panel].compactMap { $0 }).enclosing?.intersection(screen) else { return nil }
    let isDocked =
      all.width > screen.width * UIKitMetrics.leastDockedShare
      && screen.maxY - all.maxY <= UIKitMetrics.tallestDictationRow
    return (isDocked ? Rect(x: 0, y: all.y, width: screen.width, height: screen.maxY - all.y) : all).snapped
  }

  /// As a share of the screen's height.
  private static var highestTop: Double { 1 / 6 }
  private static var largestAccessoryGap: Double { 12 }
}
