import Keyroom

/// What UIKit's bars add to the safe area on one screen.
package struct BarHeights {
  private(set) var tabBar: Double
  private(set) var toolbar: Double
  /// The navigation bar's first row.
  package var titleBar: Double
  /// The tab bar is in the navigation bar's row, and not at the bottom.
  private(set) var hasTabsOnTop = false
  private let allowsLargeTitle: Bool

  private static var tallTitleBar: Double { 54 }
  private static var largeTitle: Double { 52 }
  private static var prompt: Double { 34 }
  private static var sheetTitleBar: Double { 56 }

  package init(on screen: DeviceScreen, inSheet: Bool) {
    let isShort = screen.heightClass == .compact && screen.widthClass == .compact
    let isIPad = screen.idiom == .pad
    tabBar = isIPad ? 50 : isShort ? 32 : 49
    toolbar = isIPad ? 50 : isShort ? 32 : screen.safeArea.bottom > 0 ? 49 : 44
    titleBar = isIPad ? 50 : isShort ? 32 : 44
    switch screen.bars {
    case .classic: break
    case .tallNavigationBar: titleBar = Self.tallTitleBar
    case .loweredNavigationBar: titleBar = 24 + Self.tallTitleBar
    // A sheet is too narrow for it.
    case .tabsOnTop: hasTabsOnTop = !inSheet
    case .tabsInTallBar: (titleBar, hasTabsOnTop) = (Self.tallTitleBar, !inSheet)
    case .trailingRail: (titleBar, tabBar, toolbar) = (24, 0, 0)
    case .besideCamera: titleBar = 0
    }
    if inSheet { titleBar = Self.sheetTitleBar }
    allowsLargeTitle = screen.heightClass == .regular
  }

  func navigationBar(_ bar: Presentation.Bar) -> Double {
    titleBar + (bar.hasLargeTitle && allowsLargeTitle ? Self.largeTitle : 0) + (bar.hasPrompt ? Self.prompt : 0)
  }
}
