extension ScreenClass {
  /// From the shortest screen to the tallest, and then the folding ones.
  static let phones = [
    phone35, phone40, phone47, phone55, phoneX, phoneMini, phone390, phone393, phone402, phoneXR, phoneXSMax, phoneAir,
    phone428, phone430, phone440, duoCover, duoInner,
  ]

  static let phone35 = ScreenClass(
    "iphone-3-5", .phone, 320, 480, scale: 2, representative: "iphone-4s",
    safeAreas: .homeButton(.estimate("a 20-point status bar, as on the 4-inch iPhones")),
    portrait: .phone(253, 216, .telegram), landscape: .phone(199, 162, .telegram))

  static let phone40 = ScreenClass(
    "iphone-4-0", .phone, 320, 568, scale: 2, representative: "iphone-se-1",
    safeAreas: .homeButton(),
    portrait: .phone(254, 216, .keyman), landscape: .phone(200, 162, .keyman))

  static let phone47 = ScreenClass(
    "iphone-4-7", .phone, 375, 667, scale: 2, representative: "iphone-se-3",
    safeAreas: .homeButton(),
    portrait: .phone(260, 216, .keyman, glass: FigureSource.openUIKit.gives(233)),
    landscape: .phone(200, 162, .keyman, glassWithBar: FigureSource.openUIKit.gives(206)))

  static let phone55 = ScreenClass(
    "iphone-5-5", .phone, 414, 736, scale: 3, representative: "iphone-8-plus",
    safeAreas: .homeButton(),
    portrait: .phone(271, 226, .keyman), landscape: .phone(200, 162, .keyman))

  static let phoneX = ScreenClass(
    "iphone-x", .phone, 375, 812, scale: 3, representative: "iphone-x",
    safeAreas: .cutout(top: 44),
    portrait: .phone(
      withBar: FigureSource.publicTable.gives(336), keysOnly: FigureSource.telegram.gives(291), glassKeysOnly: glassKeys
    ),
    landscape: .phone(209, 171, .keyman))

  static let phoneMini = ScreenClass(
    "iphone-mini", .phone, 375, 812, scale: 3, representative: "iphone-13-mini",
    safeAreas: .cutout(top: 50),
    portrait: .phone(
      withBar: FigureSource.publicTable.gives(336), keysOnly: FigureSource.telegram.gives(292), glassKeysOnly: glassKeys
    ),
    landscape: .phone(209, 172, .telegram))

  static let phone390 = ScreenClass(
    "iphone-390", .phone, 390, 844, scale: 3, representative: "iphone-14",
    safeAreas: .cutout(top: 47),
    portrait: .phone(
      withBar: FigureSource.publicTable.gives(336), keysOnly: FigureSource.telegram.gives(292), glassKeysOnly: glassKeys
    ),
    landscape: .phone(209, 172, .telegram))

  static let phone393 = ScreenClass(
    "iphone-393", .phone, 393, 852, scale: 3, representative: "iphone-15-pro",
    safeAreas: .cutout(top: 59),
    portrait: .phone(336, 292, .telegram, glass: glassKeys), landscape: .phone(209, 172, .telegram))

  static let phone402 = ScreenClass(
    "iphone-402", .phone, 402, 874, scale: 3, representative: "iphone-17-pro",
    safeAreas: .cutout(top: 62),
    portrait: .phone(336, 292, .telegram, glass: measuredGlassKeys), landscape: .phone(209, 172, .telegram))

  static let phoneXR = ScreenClass(
    "iphone-xr", .phone, 414, 896, scale: 2, representative: "iphone-11",
    safeAreas: .cutout(top: 48, sides: 44),
    portrait: .phone(
      withBar: FigureSource.publicTable.gives(346), keysOnly: FigureSource.telegram.gives(302),
      glassKeysOnly: largeGlassKeys),
    landscape: .phone(209, 171, .keyman))

  static let phoneXSMax = ScreenClass(
    "iphone-xs-max", .phone, 414, 896, scale: 3, representative: "iphone-11-pro-max",
    safeAreas: .cutout(top: 44),
    portrait: .phone(
      withBar: FigureSource.publicTable.gives(346), keysOnly: FigureSource.telegram.gives(301),
      glassKeysOnly: largeGlassKeys),
    landscape: .phone(209, 171, .keyman))

  static let phoneAir = ScreenClass(
    "iphone-air", .phone, 420, 912, scale: 3, representative: "iphone-air",
    safeAreas: .cutout(top: 68),
    portrait: .phone(336, 292, .telegram, glass: glassKeys), landscape: .phone(209, 172, .telegram))

  static let phone428 = ScreenClass(
    "iphone-428", .phone, 428, 926, scale: 3, representative: "iphone-13-pro-max",
    safeAreas: .cutout(top: 47),
    portrait: .phone(
      withBar: FigureSource.publicTable.gives(346), keysOnly: FigureSource.telegram.gives(302),
      glassKeysOnly: largeGlassKeys),
    landscape: .phone(209, 172, .telegram))

  static let phone430 = ScreenClass(
    "iphone-430", .phone, 430, 932, scale: 3, representative: "iphone-15-pro-max",
    safeAreas: .cutout(top: 59),
    portrait: .phone(346, 302, .telegram, glass: largeGlassKeys), landscape: .phone(209, 172, .telegram))

  static let phone440 = ScreenClass(
    "iphone-440", .phone, 440, 956, scale: 3, representative: "iphone-17-pro-max",
    safeAreas: .cutout(top: 62),
    portrait: .phone(346, 302, .telegram, glass: largeGlassKeys), landscape: .phone(209, 172, .telegram))

  static let duoCover = ScreenClass(
    "iphone-duo-cover", .phone, 466, 678, scale: 3, representative: "iphone-duo-cover",
    safeAreas: SafeAreas(
      portrait: FigureSource.duoProbe.gives(duoRail),
      landscape: FigureSource.estimate("as in portrait, since the bars stay at the trailing edge").gives(duoRail)),
    portrait: duoKeyboard(286), landscape: duoKeyboard(229), isAlwaysCompactWidth: true)

  static let duoInner = ScreenClass(
    "iphone-duo-inner", .phone, 669, 951, scale: 3, representative: "iphone-duo-inner",
    safeAreas: SafeAreas(
      portrait: FigureSource.estimate("a Simulator probe's, less its tab bar").gives(Insets(top: 82, bottom: 34)),
      landscape: FigureSource.duoProbe.gives(duoRail)),
    portrait: duoKeyboard(361), landscape: duoKeyboard(277))

  private static let duoRail = Insets(bottom: 34, right: 84)

  /// What the suggestion bar adds to an iPhone 17's keys: 335 less 308.
  private static var glassSuggestionBar: Double { 27 }

  private static func duoKeyboard(_ height: Double) -> KeyboardHeights {
    .phone(
      withBar: FigureSource.estimate("a transcription of Apple's iOS 27 design kit").gives(height),
      keysOnly: FigureSource.estimate("the design kit's, less an iPhone 17's suggestion bar")
        .gives(height - glassSuggestionBar))
  }

  private static let measuredGlassKeys = FigureSource.published(
    "WebDriverAgent captures of an iPhone 17 on iOS 26.5 (mholecy/averi)"
  ).gives(308.0)
  private static let glassKeys = FigureSource.estimate("as on the iPhone 17, whose full keyboard is as tall").gives(
    308.0)
  private static let largeGlassKeys = FigureSource.estimate(
    "10 points more than on the iPhone 17, as with the full keyboard"
  ).gives(318.0)
}
