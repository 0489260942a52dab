extension ScreenClass {
  /// From the shortest screen to the tallest.
  static let pads = [
    pad768, pad810, pad1112, padMini, pad820, padPro11, padPro11M4, padPro129Home, padPro129, padPro13,
  ]

  static let pad768 = ScreenClass(
    "ipad-768", .pad, 768, 1024, scale: 2, representative: "ipad-6",
    safeAreas: .bothWays(top: 20, bottom: 0),
    portrait: .tablet(313, .keyman), landscape: .tablet(398, .keyman))

  static let pad810 = ScreenClass(
    "ipad-810", .pad, 810, 1080, scale: 2, representative: "ipad-9",
    safeAreas: .bothWays(top: 20, bottom: 0),
    portrait: .tablet(320, .keyman), landscape: .tablet(408, .keyman))

  static let pad1112 = ScreenClass(
    "ipad-834x1112", .pad, 834, 1112, scale: 2, representative: "ipad-air-3",
    safeAreas: .bothWays(top: 20, bottom: 0),
    portrait: .tablet(320, .keyman), landscape: .tablet(408, .keyman))

  static let padMini = ScreenClass(
    "ipad-mini-744", .pad, 744, 1133, scale: 2, representative: "ipad-mini-7",
    safeAreas: .bothWays(top: 24, bottom: 20),
    portrait: .tablet(336, byKeySize), landscape: .tablet(428, byKeySize))

  static let pad820 = ScreenClass(
    "ipad-820", .pad, 820, 1180, scale: 2, representative: "ipad-10",
    safeAreas: SafeAreas(
      portrait: FigureSource.openUIKit.gives(Insets(top: 32, bottom: 25)),
      landscape: FigureSource.estimate("as in portrait").gives(Insets(top: 32, bottom: 25))),
    portrait: .tablet(337, .openUIKit), landscape: .tablet(420, byKeySize))

  static let padPro11 = ScreenClass(
    "ipad-pro-11", .pad, 834, 1194, scale: 2, representative: "ipad-pro-11",
    safeAreas: .bothWays(top: 24, bottom: 20),
    portrait: .tablet(340, .keyman), landscape: .tablet(428, .keyman))

  static let padPro11M4 = ScreenClass(
    "ipad-pro-11-m4", .pad, 834, 1210, scale: 2, representative: "ipad-pro-11-m4",
    safeAreas: .bothWays(top: 32, bottom: 25),
    portrait: .tablet(340, likePro11), landscape: .tablet(428, likePro11))

  static let padPro129Home = ScreenClass(
    "ipad-pro-12-9-home", .pad, 1024, 1366, scale: 2, representative: "ipad-pro-12-9-2",
    safeAreas: .bothWays(top: 20, bottom: 0, .estimate("a 20-point status bar, as on other iPads with a Home button")),
    portrait: .tablet(378, .keyman), landscape: .tablet(471, .keyman))

  static let padPro129 = ScreenClass(
    "ipad-pro-12-9", .pad, 1024, 1366, scale: 2, representative: "ipad-pro-12-9-6",
    safeAreas: .bothWays(top: 24, bottom: 20),
    portrait: .tablet(403, .keyman), landscape: .tablet(498, .keyman))

  static let padPro13 = ScreenClass(
    "ipad-pro-13", .pad, 1032, 1376, scale: 2, representative: "ipad-pro-13-m4",
    safeAreas: .bothWays(top: 32, bottom: 25),
    portrait: .tablet(403, likePro129), landscape: .tablet(498, likePro129))

  private static var likePro11: FigureSource { .estimate("as on the 11-inch iPad Pro of 2018") }
  private static var byKeySize: FigureSource {
    .estimate("the 11-inch iPad Pro's, less the difference in key sizes in Cantoboard's LayoutConstants.swift")
  }
  private static var likePro129: FigureSource { .estimate("as on the 12.9-inch iPad Pro of 2018") }
}
