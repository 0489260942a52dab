import Keyroom

/// What UIKit derives from frames and feeds back into layout: safe areas, margins, and the heights of wrapped text.
struct Surroundings {
  /// Each by view.
  private(set) var safeAreas: [Insets] = []
  private(set) var margins: [Insets] = []
  private(set) var textGrowth: [Double] = []
  private(set) var keyboardGuideHeights: [Double] = []

  private static var negligibleChange: Double { 0.1 }

  /// `frames` are in window coordinates. Before there are any, only the root has a safe area.
  init(_ model: SceneModel, in window: SceneWindow, frames: [Rect]?) {
    for (index, view) in model.views.enumerated() {
      var safeArea = index == 0 ? window.rootSafeArea : .zero
      var inherited = Insets.zero
      if let parent = view.parent {
        if let frames { safeArea = safeAreas[parent].reaching(into: frames[index], from: frames[parent]) }
        // A scroll view's adjusted insets keep its content clear of the bars.
        if model.views[parent].content != .none { (safeArea.top, safeArea.bottom) = (0, 0) }
        if view.margins.preservesSuperview {
          inherited = frames.map { margins[parent].reaching(into: $0[index], from: $0[parent]) } ?? margins[parent]
          if model.views[parent].content != .none { (inherited.top, inherited.bottom) = (0, 0) }
        }
      }
      let base =
        switch view.margins.base {
        case .fixed(let insets): insets
        case .system: Insets(left: window.systemMargin, right: window.systemMargin)
        case .cell(let gap):
          Insets(
            top: gap, left: window.cellMargin, bottom: gap, right: view.margins.endsAtAccessory ? 8 : window.cellMargin)
        }
      let own = view.margins.addsSafeArea ? base + safeArea : base
      safeAreas.append(safeArea)
      let bottom = frames?[index].maxY ?? window.rootFrame.maxY
      keyboardGuideHeights.append(max(safeArea.bottom, bottom - (window.keyboardTop ?? .infinity)))
      margins.append(view.margins.preservesSuperview ? own.atLeast(inherited) : own)
      textGrowth.append(frames.flatMap { Self.growth(of: view, at: $0[index].width) } ?? 0)
    }
  }

  /// Whether a layout that read the insets of `views` would come out the same with `other`.
  func agrees(with other: Surroundings, on views: some Sequence<ViewIndex>) -> Bool {
    let isClose = { (a: Insets, b: Insets) in
      max(abs(a.top - b.top), abs(a.left - b.left), abs(a.bottom - b.bottom), abs(a.right - b.right))
        < Self.negligibleChange
    }
    return textGrowth == other.textGrowth
      && views.allSatisfy {
        isClose(safeAreas[$0], other.safeAreas[$0]) && isClose(margins[$0], other.margins[$0])
          && abs(keyboardGuideHeights[$0] - other.keyboardGuideHeights[$0]) < Self.negligibleChange
      }
  }

  private static func growth(of view: DesignView, at width: Double) -> Double? {
    abs(width - (view.savedFrame?.width ?? -.infinity)) <= 1 ? nil : view.intrinsic?.text?.growth(at: width)
  }
}
