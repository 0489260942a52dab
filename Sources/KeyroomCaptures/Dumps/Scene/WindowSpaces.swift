import Keyroom

// An accessibility tree gives frames on the screen, but for two kinds of window. These put them there too.

extension DumpElement {
  /// In landscape, the keyboard's window keeps the device's portrait coordinates, so its keys are a strip up one side
  /// (callstack/agent-device#2612). This is an application.
  func turnKeyboardUpright() {
    guard let screen = screenSize, Orientation(of: screen) == .landscape else { return }
    let isKey = { (element: DumpElement) in element.role == .keyboard || element.hasKeyTrait }
    // A placeholder in another window lies as the app does, and is too wide for a portrait screen.
    let keys = subtree.filter { isKey($0) && !$0.onScreen.isEmpty && $0.onScreen.maxX <= screen.height + .dumpRounding }
    guard let strip = keys.map(\.onScreen).enclosing, strip.height > screen.height + .dumpRounding else { return }

    let windows = children.filter {
      $0.onScreen.width.isWithinRounding(of: screen.height) && $0.onScreen.height.isWithinRounding(of: screen.width)
        && $0.subtree.contains(where: isKey)
    }
    // The turn is the one that brings the keys to the bottom.
    let isOnLeft = strip.midX < screen.height / 2
    for element in windows.isEmpty ? subtree(of: keys) : windows.flatMap(\.subtree) {
      element.frame = element.frame.map { frame in
        let corner =
          isOnLeft ? Point(x: frame.y, y: screen.height - frame.maxX) : Point(x: screen.width - frame.maxY, y: frame.x)
        return Rect(origin: corner, size: Size(width: frame.height, height: frame.width))
      }
    }
  }

  /// An iPad's window that does not fill the screen can give its content from its own corner. This is an application.
  func placeWindowsOnScreen() throws(InputError) {
    for holder in [self] + children.filter({ $0.role == .window && !$0.isKeyboardWindow }) {
      let frame = holder.onScreen
      // The keyboard's windows fill the screen, and stay in its coordinates.
      let own = holder.children.filter { child in
        !child.onScreen.isEmpty && child.role != .chrome
          && (holder !== self || Rect(size: frame.size).holds(child.onScreen))
      }
      guard frame.x > 0 || frame.y > 0, let content = own.map(\.onScreen).enclosing,
        Rect(size: frame.size).holds(content),
        own.contains(where: \.holdsField)
      else { continue }
      guard !frame.holds(content) else { throw .unplacedWindow(line: holder.line) }
      for element in own.flatMap(\.subtree) { element.frame = element.frame?.offsetBy(dx: frame.x, dy: frame.y) }
    }
    // At the corner and short of the bottom, nothing says where the window is.
    guard let screen = screenSize, Device.matching(screen: screen)?.device.idiom == .pad,
      let main = children.first(where: { $0.role == .window && $0.holdsField }),
      main.onScreen.origin == .zero, !main.onScreen.isEmpty, main.onScreen.height < screen.height - .dumpRounding,
      main.className == "Window"
    else { return }
    throw .unplacedWindow(line: main.line)
  }

  /// Each of `elements`, which lie in this one, with all that it holds, once.
  private func subtree(of elements: [DumpElement]) -> [DumpElement] {
    var seen: Set<ObjectIdentifier> = []
    return elements.flatMap { element in
      seen.contains(ObjectIdentifier(element))
        ? [] : element.subtree.filter { seen.insert(ObjectIdentifier($0)).inserted }
    }
  }
}

extension [Rect] {
  var enclosing: Rect? { first.map { reduce($0) { $0.union($1) } } }
}

extension Rect {
  fileprivate func holds(_ other: Rect) -> Bool {
    other.x >= x - .dumpRounding && other.y >= y - .dumpRounding && other.maxX <= maxX + .dumpRounding
      && other.maxY <= maxY + .dumpRounding
  }
}
