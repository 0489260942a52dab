import Keyroom

/// Turns elements with frames on the screen into views with frames in their parents.
struct FrameConverter {
  let screen: Size
  let safeArea: Insets
  let focus: DumpElement?
  let keyboard: DumpKeyboard
  let inNavigationController: Bool
  private(set) var warnings: [Warning] = []
  private(set) var estimated: [String] = []

  /// A view's own coordinates, as the screen sees them.
  private struct Space {
    var originOnScreen = Point.zero
    var isFlipped = false

    func local(_ onScreen: Rect) -> Rect {
      let y = isFlipped ? originOnScreen.y - onScreen.maxY : onScreen.y - originOnScreen.y
      return Rect(x: onScreen.x - originOnScreen.x, y: y, width: onScreen.width, height: onScreen.height)
    }

    init(of onScreen: Rect = .zero, offset: Point = .zero, isFlipped: Bool = false) {
      originOnScreen = Point(x: onScreen.x - offset.x, y: isFlipped ? onScreen.maxY + offset.y : onScreen.y - offset.y)
      self.isFlipped = isFlipped
    }
  }

  mutating func view(from element: DumpElement) -> LayoutView {
    view(from: element, in: Space())
  }

  private mutating func view(from element: DumpElement, in parent: Space) -> LayoutView {
    var view = LayoutView(id: element.id, type: element.type, frame: parent.local(element.onScreen).snapped)
    view.label = element.label
    view.tag = element.tag
    view.isHidden = element.isHidden
    // A layout disables all that is inside a disabled view, and a dump does not.
    view.isEnabled = element.isEnabled || !element.children.isEmpty
    if element === focus {
      view.keyboardType = keyboard.contents.type
      view.hasInputAccessory = keyboard.contents.hasAccessory
      view.accessoryHeight = keyboard.loneAccessoryHeight
    }
    var space = Space(of: element.onScreen, isFlipped: parent.isFlipped)
    if element.type.hasContent { view.scroll = scrollProperties(of: element) }
    if element.type == .scrollView {
      space = Space(of: element.onScreen, offset: view.scroll.contentOffset ?? .zero, isFlipped: element.isFlipped)
    }
    view.scroll.isInverted = element.type.hasContent && element.isFlipped != parent.isFlipped
    for child in element.children { view.children.append(self.view(from: child, in: space)) }
    return view
  }

  private mutating func scrollProperties(of element: DumpElement) -> ScrollProperties {
    let frame = element.onScreen
    // A scroll view that is itself scrolled or slid off the screen has no part in the safe area.
    let safe = Insets(
      top: frame.y < -tolerance ? 0 : (safeArea.top - frame.y).clamped(0, frame.height).snapped,
      bottom: frame.maxY > screen.height + tolerance
        ? 0 : (frame.maxY - screen.height + safeArea.bottom).clamped(0, frame.height).snapped)
    var scroll = element.scroll
    let scrolls = element.className.hasSuffix("TableView") || scroll.contentSize?.height ?? 0 > frame.height
    let hasOwnInset = scroll.separateOwnInset(
      safe: safe, cover: (frame.maxY - keyboardTop).clamped(0, frame.height),
      usuallyAddsSafeArea: scrolls || inNavigationController, isFlipped: element.isFlipped)
    var inferred = hasOwnInset ? ["contentInset"] : []
    if element.type == .scrollView {
      let bounds = Space(of: frame, isFlipped: element.isFlipped)
      let inference = ScrollInference(
        given: scroll, size: frame.size, content: element.contentFrames.map(bounds.local),
        safe: element.isFlipped ? safe.flipped : safe)
      scroll = inference.properties
      inferred += inference.inferred
    }
    // A page view controller's.
    scroll.isPagingEnabled = element.className == "_UIQueuingScrollView"
    guard !inferred.isEmpty, !element.isHidden else { return scroll }
    estimated += inferred.filter { !estimated.contains($0) }
    warnings.append(
      Warning(
        .inferredScroll,
        "The dump has no \(inferred.joined(separator: " or ")) for \(quoted(element.id)), "
          + "so the frames around and inside it stand in.", view: element.id, line: element.line))
    return scroll
  }

  /// A dump of the app's window alone shows no keyboard, though one is up while a field is edited.
  private var keyboardTop: Double {
    if let frame = keyboard.frame { return frame.y }
    guard focus != nil, let (device, orientation) = Device.matching(screen: screen) else { return .infinity }
    return screen.height - device.keyboardHeight(.default, in: orientation, suggestions: false).value
  }
}

extension DumpElement {
  /// The frames of what it scrolls. A nested scroll view clips its own content.
  fileprivate var contentFrames: [Rect] {
    var frames: [Rect] = []
    var pending = children
    while let next = pending.popLast() {
      guard !next.isHidden else { continue }
      if !next.onScreen.isEmpty { frames.append(next.onScreen) }
      if next.type != .scrollView { pending += next.children }
    }
    return frames
  }
}

extension Double {
  /// To a thousandth of a point, which drops the noise of subtraction and the sign of zero.
  var snapped: Double { (self * 1000).rounded() / 1000 + 0 }
}

extension Rect {
  var snapped: Rect { Rect(x: x.snapped, y: y.snapped, width: width.snapped, height: height.snapped) }
}
