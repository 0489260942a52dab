import Keyroom
import KeyroomLayout

extension Capture {
  private static var longestName: Int { 100 }

  /// The scene of one capture, or `nil` if it shows nothing. The tree of `application` is used up.
  init?(_ application: DumpElement, number: Int, warnings: [Warning], limits: InputLimits) {
    guard let screen = application.screenSize else { return nil }

    // 1. Keep what the app lays out.
    // From iOS 26 a toolbar is as large as its window, and clear: only its items cover anything.
    for bar in application.subtree where bar.type == .bar && bar.onScreen.height > screen.height / 2 {
      bar.role = .view(.view)
    }
    let keyboard = DumpKeyboard(takenFrom: application, screen: screen)
    let modals = application.children.compactMap { $0.hideScreensBehindModal() }
    let listing = ElementListing(application, accessories: keyboard.contents.accessories)
    let views = DumpPruning.topLevelViews(of: application)
    let elements = views.flatMap(\.subtree)
    guard keyboard.contents.field != nil || elements.contains(where: { !$0.onScreen.isEmpty }) else { return nil }
    DumpNaming.name(views, elements: elements, limits: limits)

    // 2. Work out what the dump lacks.
    var scene = SceneLayout(layout: ScreenLayout(screen: screen, views: []))
    scene.warnings = warnings + modals
    scene.inferSafeArea(bars: views.filter { $0.type == .bar && !$0.isHidden })
    scene.layout.inNavigationController = views.contains(where: \.isNavigationBar)
    let focus = scene.findFocus(among: elements, keyboard: keyboard)

    // 3. Put each frame in its parent's coordinates.
    var converter = FrameConverter(
      screen: screen, safeArea: scene.layout.safeArea, focus: focus, keyboard: keyboard,
      inNavigationController: scene.layout.inNavigationController)
    scene.layout.views = views.map { converter.view(from: $0) }
    scene.layout.focus = focus?.id
    scene.keyboardFrame = keyboard.frame
    scene.warnings += converter.warnings + keyboard.warnings
    scene.estimated += converter.estimated
    scene.record(elements)
    scene.limitWarnings()

    let name = application.label ?? application.identifier ?? "Screen"
    self.init(
      name: String(name.unicodeScalars.prefix(Self.longestName)) + (number > 1 ? " \(number)" : ""),
      line: application.line,
      hasFields: elements.contains { $0.type.isField }, layout: scene, keyboard: keyboard.state,
      elements: listing.elements(focus: Self.edited(among: elements, layoutFocus: focus, keyboard: keyboard)))
  }

  /// A layout's focus is a field of its own. What is being edited can also be in the accessory, or a custom input.
  private static func edited(among elements: [DumpElement], layoutFocus: DumpElement?, keyboard: DumpKeyboard)
    -> DumpElement?
  {
    let candidates = [keyboard.contents.field, layoutFocus].compactMap { $0 }
    let custom = elements.last { $0.isFocused && !$0.isHidden && $0.onScreen.height <= UIKitMetrics.tallestField }
    return candidates.first(where: \.isFocused) ?? custom ?? candidates.first
  }
}

extension SceneLayout {
  fileprivate mutating func findFocus(among elements: [DumpElement], keyboard: DumpKeyboard) -> DumpElement? {
    let fields = elements.filter { $0.type.isField && !$0.isHidden }
    // A text view can keep its cursor after the focus has gone to a text field.
    let focused = fields.filter(\.isFocused)
    if let focus = focused.last(where: { $0.type == .textField }) ?? focused.last { return focus }
    guard keyboard.state != .absent, keyboard.contents.field == nil, !fields.isEmpty else { return nil }
    let only = fields.count == 1 ? fields.first : nil
    let outcome = only == nil ? "Name it in \"focus\"." : "The only field is taken to have it."
    warnings.append(
      Warning(
        only == nil ? .unknownFocus : .inferredFocus,
        "The keyboard is up, but the dump does not say which field has the focus. \(outcome)", view: only?.id))
    return only
  }

  fileprivate mutating func limitWarnings() {
    var counts: [Warning.Code: Int] = [:]
    warnings = warnings.filter { warning in
      counts[warning.code, default: 0] += 1
      return counts[warning.code, default: 0] <= InputLimits.mostFaults
    }
  }

  fileprivate mutating func record(_ elements: [DumpElement]) {
    for element in elements {
      lines[element.id] = element.line
      guard element.isUnplaced else { continue }
      unplaced.insert(element.id)
      guard element.type.isControl else { continue }
      warnings.append(
        Warning(
          .unplacedView, "The dump has no true frame for \(quoted(element.id)). Scroll it into sight.",
          view: element.id, line: element.line))
    }
  }
}

extension DumpElement {
  /// The largest of the application and the windows at the screen's corner, else as far as the root views reach.
  var screenSize: Size? {
    let roots = children.filter { $0.role != .chrome && !$0.onScreen.isEmpty }
    // An app in an iPad's window is smaller than the screen, which the keyboard's windows fill.
    let candidates = roots.filter { onScreen.isEmpty || $0.role == .window }.map(\.onScreen)
    let whole =
      (onScreen.isEmpty ? [] : [Rect(x: 0, y: 0, width: onScreen.maxX, height: onScreen.maxY)])
      + candidates.filter { $0.x.isClose(to: 0) && $0.y.isClose(to: 0) }
    guard let first = whole.first else {
      let all = roots.reduce(Rect.zero) { $0.union($1.onScreen) }
      return Size(width: all.maxX, height: all.maxY).ifUsable
    }
    return whole.reduce(first) { $1.width >= $0.width && $1.height >= $0.height ? $1 : $0 }.size.ifUsable
  }
}

extension Size {
  fileprivate var ifUsable: Size? {
    min(width, height) >= 1 && max(width, height) < InputLimits.largestLength ? self : nil
  }
}
