import Keyroom

/// Sizes, in points, by which UIKit's own views are known in a dump of any language.
enum UIKitMetrics {
  static var leastTapHeight: Double { 44 }
  /// Anything taller that has the focus is a container.
  static var tallestField: Double { 200 }
  static var statusBarHeights: ClosedRange<Double> { 20...62 }
  /// Plain and with a large title, before iOS 26.
  static var classicNavigationBarHeights: [Double] { [44, 96] }
  /// Those, and the same two from iOS 26.
  static var navigationBarHeights: [Double] { classicNavigationBarHeights + [54, 106] }
  static var tabBarHeight: Double { 49 }
  /// Without and with a home indicator.
  static var tabBarHeights: [Double] { [tabBarHeight, 83] }

  /// The strip in which a scroll indicator takes touches, and the thumb that is drawn in it.
  static var indicatorThickness: ClosedRange<Double> { 29...33 }
  static var indicatorThumbThickness: ClosedRange<Double> { 2...3.5 }
  static var shortestIndicator: Double { 100 }

  static var suggestionBarHeight: Double { 44 }
  static var suggestionBarHeights: ClosedRange<Double> { 36...60 }
  /// From the suggestion bar down to the first row of keys.
  static var marginAboveKeys: Double { 7 }
  /// The row with the globe and the microphone, under the keys.
  static var tallestDictationRow: Double { 80 }
  /// The lowest keyboard, on a small iPhone in landscape, is 162 points tall. A bar with an accessory is less.
  static var lowestKeyboard: Double { 150 }
  /// A docked keyboard's keys span more of the screen's width than this.
  static var leastDockedShare: Double { 0.7 }
}

extension Double {
  /// Appium, Maestro and Detox give whole points, so two edges that meet can be a point apart.
  package static var dumpRounding: Double { 1 }

  func isWithinRounding(of other: Double) -> Bool { abs(self - other) <= Self.dumpRounding }
}

extension DumpElement {
  /// By its English label or, in any language, as a strip whose value is a percentage.
  var isScrollIndicator: Bool {
    guard className == "Other", let label else { return false }
    if label.hasPrefix("Vertical scroll bar") || label.hasPrefix("Horizontal scroll bar") {
      return label.utf8.count <= "Horizontal scroll bar, 1,000 pages ".utf8.count
    }
    guard UIKitMetrics.indicatorThickness.contains(min(onScreen.width, onScreen.height)),
      max(onScreen.width, onScreen.height) > UIKitMetrics.shortestIndicator,
      value?.unicodeScalars.contains(where: "%٪％".unicodeScalars.contains) == true, (identifier ?? label) == label
    else { return false }
    // A slider is such a strip too. It lies flat, has no thin thumb, and its label counts no pages.
    return onScreen.height > onScreen.width || children.first?.isIndicatorThumb == true
      || label.contains(where: \.isNumber)
  }

  var isIndicatorThumb: Bool { UIKitMetrics.indicatorThumbThickness.contains(min(onScreen.width, onScreen.height)) }

  func hasTabBarFrame(on screen: Rect) -> Bool {
    onScreen.width == screen.width && onScreen.maxY.isWithinRounding(of: screen.maxY)
      && UIKitMetrics.tabBarHeights.contains(where: onScreen.height.isWithinRounding)
  }

  /// UIKit sends no touches to a view that is this faint.
  static func isTransparent(alpha: String?) -> Bool { alpha.flatMap(Double.init) ?? 1 <= faintestAlpha }
  private static var faintestAlpha: Double { 0.01 }
}
