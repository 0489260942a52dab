import Keyroom

extension ScrollProperties {
  /// A dump gives only `adjustedContentInset`, which is UIKit's part and the app's together. This parts them at the
  /// edge that faces the keyboard, and leaves out an inset that the app has set for the keyboard: a layout is at rest.
  ///
  /// - Parameters:
  ///   - safe: The part of the safe area that lies inside the view, as the screen sees it.
  ///   - cover: How much of the view the keyboard covers.
  ///   - usuallyAddsSafeArea: Whether UIKit adds the safe area to such a view by default.
  /// - Returns: Whether the app had a part.
  mutating func separateOwnInset(safe: Insets, cover: Double, usuallyAddsSafeArea: Bool, isFlipped: Bool) -> Bool {
    guard let dumped = adjustedContentInset else { return false }
    var adjusted = isFlipped ? dumped.flipped : dumped
    // The top edge, which no keyboard changes, shows whether UIKit adds anything.
    let addsSafeArea = safe.top > 0 ? adjusted.top > 0 : usuallyAddsSafeArea || adjusted.bottom.isClose(to: safe.bottom)
    let system = addsSafeArea && adjusted.bottom >= safe.bottom - tolerance ? safe.bottom : 0
    let own = (adjusted.bottom - system).snapped
    // A dump that is cut short, or is of one view, lacks the tab bar that UIKit has allowed for.
    guard own > tolerance, !own.isClose(to: UIKitMetrics.tabBarHeight) else { return false }
    // A handler may have got the figure wrong, but seldom by half.
    if cover > system, own >= (cover - system) / 2 {
      adjusted.bottom = system
      adjustedContentInset = isFlipped ? adjusted.flipped : adjusted
    } else {
      contentInset = isFlipped ? Insets(top: own) : Insets(bottom: own)
    }
    return true
  }
}
