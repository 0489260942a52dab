/// One model of iPhone or iPad.
///
/// ```swift
/// Device.named("iPhone SE (3rd generation)")?.keyboardHeight(.default, in: .portrait, suggestions: true).value  // 260
/// ```
package struct Device: Sendable {
  /// What the catalogue calls it, such as `iphone-se-3`.
  package let id: String
  /// The marketing name.
  package let name: String
  private let spacedIdentifiers: String
  private let figures: ScreenClass

  init(_ id: String, _ name: String, _ figures: ScreenClass, _ spacedIdentifiers: String) {
    self.id = id
    self.name = name
    self.figures = figures
    self.spacedIdentifiers = spacedIdentifiers
  }

  /// What `uname` calls it, such as `iPhone14,6`.
  package var identifiers: [String] { spacedIdentifiers.split(separator: " ").map(String.init) }
  /// Whether it is an iPhone or an iPad.
  package var idiom: DeviceScreen.Idiom { figures.idiom }
  /// The id that it shares with every model that has the same screen.
  package var screenClass: String { figures.id }

  /// What it offers a layout when it is held this way.
  package func screen(in orientation: Orientation) -> DeviceScreen {
    DeviceScreen(
      device: id, orientation: orientation, idiom: idiom, size: figures.size(in: orientation), scale: figures.scale,
      safeArea: safeArea(in: orientation).value, widthClass: figures.widthClass(in: orientation),
      heightClass: figures.heightClass(in: orientation),
      bars: bars(in: orientation, widthClass: figures.widthClass(in: orientation)))
  }

  /// The window's safe area with the status bar, and no navigation or tab bar.
  package func safeArea(in orientation: Orientation) -> Figure<Insets> {
    figures[orientation].safeArea
  }

  /// How much of the screen's height the docked keyboard covers, with no accessory view.
  ///
  /// `suggestions` changes nothing on an iPad, whose bar always shows, or for an iPhone's number pads, which have
  /// none. Where the versions of iOS that the model runs differ, it is the taller keyboard.
  package func keyboardHeight(_ type: KeyboardType, in orientation: Orientation, suggestions: Bool) -> Figure<Double> {
    figures[orientation].keyboard.height(of: type, suggestions: suggestions, isGlass: runs(system: Self.glassSystem))
  }
}

extension Device: Hashable {
  package static func == (a: Device, b: Device) -> Bool { a.id == b.id }
  package func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

extension Device {
  /// One well-known model for each screen class: the current iPhones, the older ones, then the iPads, each from small
  /// to large.
  package static let representatives = {
    let devices = (ScreenClass.phones + ScreenClass.pads).compactMap { screenClass in
      all.first { $0.id == screenClass.representative }
    }
    return devices.filter(\.isCurrentPhone) + devices.filter { !$0.isCurrentPhone }
  }()

  /// The representative with a screen of this size. Where two classes share a size, it is the more common one.
  package static func matching(screen: Size) -> (device: Device, orientation: Orientation)? {
    let orientation = Orientation(of: screen)
    let device = representatives.first { device in
      let size = device.figures.size(in: orientation)
      return size.width.isClose(to: screen.width) && size.height.isClose(to: screen.height)
        && !rarerTwins.contains(device.screenClass)
    }
    return device.map { ($0, orientation) }
  }

  /// The device that a layout names, or else the one that its screen matches.
  package static func named(_ id: String?, orMatching screen: Size) -> Device? {
    id.flatMap(named) ?? matching(screen: screen)?.device
  }

  private static let rarerTwins = [ScreenClass.phoneMini.id, ScreenClass.phoneXSMax.id, ScreenClass.padPro129Home.id]
}
