import Keyroom

/// The heights between which a view can be seen, and what ends them.
struct FreeBand {
  enum Cover {
    case keyboard, screenTop, screenEdge, topBar, scrollView
  }

  struct Edge {
    let y: Double
    let cover: Cover
  }

  let top: Edge
  let bottom: Edge
  /// The keyboard's top, or else the window's bottom. A scroll view may end the band above it.
  let floor: Edge
  /// How far a view may pass an edge and still count as in sight.
  let slack: Double

  /// `topBars` lie over the view, and `scrollViews` around it. There is no `keyboardTop` if the keyboard is beside it.
  init(window: Rect, keyboardTop: Double?, topBars: [Rect], scrollViews: [Rect], slack: Double) {
    var top = Edge(y: window.y, cover: .screenTop)
    for frame in scrollViews where frame.y > top.y { top = Edge(y: frame.y, cover: .scrollView) }
    for frame in topBars where frame.maxY > top.y { top = Edge(y: frame.maxY, cover: .topBar) }
    var floor = Edge(y: window.maxY, cover: .screenEdge)
    if let keyboardTop, keyboardTop <= floor.y { floor = Edge(y: keyboardTop, cover: .keyboard) }
    // A scroll view that is pinned to the keyboard hides nothing that the keyboard would not.
    let clip = scrollViews.lazy.map(\.maxY).filter { $0 < floor.y - slack }.min()
    self.top = top
    self.floor = floor
    self.slack = slack
    bottom = clip.map { Edge(y: $0, cover: .scrollView) } ?? floor
  }
}
