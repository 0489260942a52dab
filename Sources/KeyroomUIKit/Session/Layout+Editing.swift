import Keyroom

// The few sums that reading live views takes. Nothing in this folder knows UIKit.

extension ScreenLayout {
  /// Depth first.
  var allViews: [LayoutView] {
    func family(of view: LayoutView) -> [LayoutView] { [view] + view.children.flatMap(family) }
    return views.flatMap(family)
  }

  /// The ids of the views around one.
  func ancestors(of id: String) -> [String] {
    func path(in views: [LayoutView]) -> [String]? {
      for view in views {
        if view.id == id { return [] }
        if let inner = path(in: view.children) { return [view.id] + inner }
      }
      return nil
    }
    return path(in: views) ?? []
  }

  mutating func editViews(_ edit: (inout LayoutView) -> Void) {
    func visit(_ view: inout LayoutView) {
      edit(&view)
      for index in view.children.indices { visit(&view.children[index]) }
    }
    for index in views.indices { visit(&views[index]) }
  }

  /// Adds a controller's `inputAccessoryView` where it rests, at the bottom of the window.
  mutating func addAccessoryBar(id: String, height: Double) {
    let size = windowOnScreen.size
    var bar = LayoutView(
      id: id, type: .bar, frame: Rect(x: 0, y: size.height - height, width: size.width, height: height))
    bar.isInputAccessoryView = true
    views.append(bar)
  }
}

extension Rect {
  func relative(to origin: Point) -> Rect {
    Rect(x: (x - origin.x).denoised, y: (y - origin.y).denoised, width: width.denoised, height: height.denoised)
  }
}

extension Double {
  fileprivate var mended: Double { isNaN ? 0 : clamped(-InputLimits.largestLength, InputLimits.largestLength) }
}

extension Insets {
  fileprivate var mended: Insets {
    Insets(top: top.mended, left: left.mended, bottom: bottom.mended, right: right.mended)
  }

  /// The margins that `rect` leaves in a window.
  init(around rect: Rect, in window: Size) {
    self.init(
      top: max(0, rect.y), left: max(0, rect.x), bottom: max(0, window.height - rect.maxY),
      right: max(0, window.width - rect.maxX))
  }
}

extension ScrollProperties {
  /// UIKit lets an app set lengths that the engine refuses. One such view must not cost the screen its room.
  mutating func mendLengths() {
    contentSize = contentSize.map { Size(width: max(0, $0.width.mended), height: max(0, $0.height.mended)) }
    contentOffset = contentOffset.map { Point(x: $0.x.mended, y: $0.y.mended) }
    contentInset = contentInset.mended
    scrollIndicatorInsets = scrollIndicatorInsets.mended
    adjustedContentInset = adjustedContentInset?.mended
  }

  /// The adjusted inset keeps the part that UIKit adds.
  mutating func replaceContentInset(top: Double, bottom: Double) {
    let replaced = contentInset
    (contentInset.top, contentInset.bottom) = (top, bottom)
    adjustedContentInset = adjustedContentInset.map { $0 - replaced + contentInset }
  }
}
