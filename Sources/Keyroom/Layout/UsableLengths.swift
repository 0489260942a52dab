// The arithmetic assumes finite lengths of a sane size. These checks let it.

extension Double {
  package var isUsable: Bool { abs(self) <= InputLimits.largestLength }
  var isUsableGap: Bool { self >= 0 && isUsable }
}

extension Point {
  var isUsable: Bool { x.isUsable && y.isUsable }
}

extension Size {
  var isUsable: Bool { width.isUsable && height.isUsable && width >= 0 && height >= 0 }
}

extension Rect {
  package var isUsable: Bool { origin.isUsable && size.isUsable }

  /// A caret, if it marks a place. UIKit gives an empty one for a picker's field, and an infinite one before the text is
  /// laid out. One with no width is still somewhere.
  package var ifPlaced: Rect? { isUsable && height > 0 ? self : nil }

  var explanationOfNegativeSize: String? {
    guard width < 0 || height < 0 else { return nil }
    let (side, length) = height < 0 ? ("height", height) : ("width", width)
    return "The frame has a negative \(side), \(length.readable). A frame is [x, y, width, height], from its top left."
  }
}

extension Insets {
  var isUsable: Bool { top.isUsable && left.isUsable && bottom.isUsable && right.isUsable }
}

extension BottomConstraint {
  /// No layout moves a view this many times as far as the gap that moves it.
  private static var largestRate: Double { 1000 }

  var isUsable: Bool {
    guard constant.isUsable, maxGrowth?.isUsableGap != false else { return false }
    return followers?.allSatisfy {
      abs($0.top) <= Self.largestRate && abs($0.bottom) <= Self.largestRate && $0.after.isUsableGap
    } != false
  }
}

extension [LayoutView] {
  /// The JSON name of the first property of a view that holds an unusable length.
  ///
  /// A method on the view itself would copy the whole view on each call, so this one takes its index.
  func unusableKey(at place: Int) -> String? {
    if !self[place].frame.isUsable { return "frame" }
    if let padding = self[place].padding, !padding.isUsableGap { return "padding" }
    if self[place].bottomConstraint?.isUsable == false { return "bottomConstraint" }
    if !self[place].accessoryHeight.isUsableGap { return "accessoryHeight" }
    return self[place].type.hasContent ? self[place].scroll.unusableKey : nil
  }
}

extension ScrollProperties {
  fileprivate var unusableKey: String? {
    if contentSize?.isUsable == false { return "contentSize" }
    if contentOffset?.isUsable == false { return "contentOffset" }
    if !contentInset.isUsable { return "contentInset" }
    if !scrollIndicatorInsets.isUsable { return "scrollIndicatorInsets" }
    return adjustedContentInset?.isUsable == false ? "adjustedContentInset" : nil
  }
}
