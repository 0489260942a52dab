/// How UIKit arranges the navigation bar, tab bar and toolbar on a screen, in the newest iOS that the device runs.
package enum SystemBars: Sendable {
  /// The navigation bar at the top, and the others at the bottom.
  case classic
  /// The same with a taller navigation bar: an upright iPhone since iOS 26.
  case tallNavigationBar
  /// That bar, 24 points below the top: an iPhone of compact width on its side, since iOS 26.
  case loweredNavigationBar
  /// The tab bar floats at the top, in the navigation bar's row: an iPad since iPadOS 18.
  case tabsOnTop
  /// The same with the taller navigation bar: an iPad since iPadOS 26.
  case tabsInTallBar
  /// All stand in the safe area's inset at the trailing edge: the Duo, but for its inner screen upright.
  case trailingRail
  /// The navigation bar lies within the safe area's top inset, beside the camera: the Duo's inner screen upright.
  case besideCamera
}

extension Device {
  /// The version that brought the Liquid Glass look, with its taller navigation bar and number pad.
  static var glassSystem: Int { 26 }
  private static var topTabsSystem: Int { 18 }

  /// Whether an upright iPhone with a screen of this size can run that version.
  package static func mayRunGlass(onPhoneScreen size: Size) -> Bool {
    all.contains { $0.idiom == .phone && $0.runs(system: glassSystem) && $0.screen(in: .portrait).size == size }
  }

  func bars(in orientation: Orientation, widthClass: DeviceScreen.SizeClass) -> SystemBars {
    if idiom == .pad && runs(system: Self.glassSystem) { return .tabsInTallBar }
    if idiom == .pad { return runs(system: Self.topTabsSystem) ? .tabsOnTop : .classic }
    switch (screenClass, orientation) {
    case (ScreenClass.duoInner.id, .portrait): return .besideCamera
    case (ScreenClass.duoInner.id, _), (ScreenClass.duoCover.id, _): return .trailingRail
    case (_, .portrait) where runs(system: Self.glassSystem): return .tallNavigationBar
    case (_, .landscape) where runs(system: Self.glassSystem) && widthClass == .compact: return .loweredNavigationBar
    default: return .classic
    }
  }
}
