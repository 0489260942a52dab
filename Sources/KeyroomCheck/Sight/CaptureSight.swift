import Keyroom
import KeyroomCaptures

/// Whether one element of a capture is in sight, as the capture stands.
///
/// It counts only covers that the dump proves: a view that merely lies in front may be clear.
struct CaptureSight {
  /// `nil` if the element is in sight.
  private(set) var cause: FreeBand.Cover?
  /// How far above the keyboard it ends. If it is out of sight, it is minus the move that would bring it back.
  private(set) var clearance = 0.0
  private(set) var hiddenHeight = 0.0
  /// The part of the element that was judged, on the screen.
  private(set) var frame: Rect

  init(of index: ElementIndex, in capture: Capture, keyboard: Rect, isEdited: Bool = false) {
    let element = capture.elements[index]
    frame = element.frame
    guard element.place != .onKeyboard else { return }
    let screen = Rect(size: capture.layout.layout.screen)
    let around = Array(capture.ancestors(of: index))
    let scrollViews = around.map { capture.elements[$0] }.filter { $0.type == .scrollView && $0.place == .known }
    let topBars = capture.topBars(over: frame, inside: around)
    func judge(keyboardTop: Double?) -> Sighting {
      let band = FreeBand(
        window: screen, keyboardTop: keyboardTop, topBars: topBars, scrollViews: scrollViews.map(\.frame),
        slack: .dumpRounding)
      return Sighting(
        of: element.frame, needing: isEdited ? .ofFieldInUse(height: element.frame.height) : .whole, in: band)
    }

    var sighting = judge(keyboardTop: keyboard.y)
    // A floating keyboard covers only what it lies on.
    let isFloating = keyboard.width < screen.width - .dumpRounding
    if isFloating, !keyboard.overlaps(sighting.part) { sighting = judge(keyboardTop: nil) }
    frame = sighting.part
    if frame.maxX <= screen.x || frame.x >= screen.maxX {
      (cause, clearance, hiddenHeight) = (.screenEdge, -frame.height, frame.height)
    } else {
      cause = sighting.cover
      clearance = (sighting.isInSight ? sighting.band.floor.y - frame.maxY : -sighting.overrun).denoised
      hiddenHeight = sighting.hiddenHeight.denoised
    }
  }

  /// Whether the point that a tap aims for is out of sight.
  var hidesMiddle: Bool { hiddenHeight > frame.height / 2 }

  /// Says what hides it, to follow the view's name.
  func predicate(keyboard: Rect) -> String {
    let depth = "\((-clearance).readable) points"
    return switch cause {
    case .keyboard:
      "is \(depth) too low: it ends at y \(frame.maxY.readable), and the keyboard, with its bars, starts at "
        + keyboard.y.readable
    case .screenTop: "is off the top of the screen by \(depth)"
    case .screenEdge: "is off the screen"
    case .topBar: "is under the bar at the top by \(depth)"
    case .scrollView: "is outside its scroll view's frame by \(depth)"
    case nil: "is in sight"
    }
  }
}

extension Capture {
  /// The bars at the top of the screen that share a container with a view, and don't hold it.
  fileprivate func topBars(over frame: Rect, inside around: [ElementIndex]) -> [Rect] {
    let containers = Set(around)
    let scrolls = around.contains { elements[$0].type == .scrollView }
    return elements.indices.compactMap { index in
      let bar = elements[index]
      guard bar.type == .bar, bar.place == .known, bar.frame.maxY < layout.layout.screen.height / 3,
        bar.parent.map(containers.contains) == true, !containers.contains(index),
        (bar.frame.x..<bar.frame.maxX).contains(frame.midX)
      else { return nil }
      // An app may lay a field of its own over a clear bar.
      let isLaidOnBar = !scrolls && frame.y >= bar.frame.y && frame.midY <= bar.frame.maxY
      return isLaidOnBar ? nil : bar.frame
    }
  }
}
