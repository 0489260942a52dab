import Keyroom
import KeyroomLayout
import KeyroomText

/// The screen that Xcode drew a file on. The file names only the device, and Xcode's safe areas for a device have
/// changed between releases, so they are listed here as saved frames show them.
struct Canvas: Sendable {
  private struct Preview {
    var size: Size
    var scale = 3.0
    /// The top inset of a phone with a notch, before Xcode 14 and since.
    var notch: (early: Double, late: Double)?
    var hasHomeIndicator = false
  }

  /// The first tools version of each release that draws differently.
  private enum Release {
    static let xcode9 = 13000.0
    static let xcode11 = 14800.0
    static let xcode12 = 17000.0
    static let xcode13 = 19000.0
    static let xcode14 = 21200.0
    static let xcode14point3 = 21700.0
    static let xcode26 = 24000.0
  }

  private let preview: Preview?
  private let orientation: Orientation
  private let isIPad: Bool
  /// Before size classes, an app had one file for iPhones and another for iPads.
  let isOnlyForPad: Bool
  /// The build number of Xcode's tools, which names the release: see ``Release``.
  private let toolsVersion: Double

  init(_ root: XMLElement) {
    let device = root.child(named: "device")
    preview = device?["id"].flatMap(Self.preview)
    orientation = device?["orientation"] == "landscape" ? .landscape : .portrait
    isIPad = device?["id"]?.hasPrefix("ipad") ?? root["targetRuntime"]?.hasSuffix("iPad") ?? false
    isOnlyForPad = isIPad && root.flag("useTraitCollections") != true
    // Some releases of Xcode 15 write 32700.99.1234.
    let version = root["toolsVersion"]?.split(separator: ".").first.flatMap { NumberCheck.length(String($0)) } ?? 0
    toolsVersion = version == 32700 ? Release.xcode14point3 : version
  }

  /// Whether a modal scene is a sheet unless it says otherwise, as since iOS 13.
  var presentsSheets: Bool { toolsVersion >= Release.xcode11 }

  /// Whether bars and controls are drawn as in iOS 26.
  var hasGlassLook: Bool { toolsVersion >= Release.xcode26 }

  /// The height of a phone's navigation bar, where it is not the usual one.
  var navigationBarHeight: Double? { hasGlassLook ? 54 : nil }

  /// The margins of a table cell's content. Before iOS 11 they were those of any view.
  var cellMargins: Margins.Base? {
    toolsVersion < Release.xcode9 ? nil : .cell(vertical: hasGlassLook ? 15 : 11)
  }

  /// The side margin of a cell in a root view of this width.
  func cellMargin(width: Double) -> Double {
    guard toolsVersion >= Release.xcode11 else { return width > 402 ? 20 : 16 }
    if deviceSize?.width ?? width > 375 { return width > 320 ? 20 : 16 }
    return toolsVersion < Release.xcode12 ? 15 : 16
  }

  /// The side margin of a root view of this width, where it is not the usual one.
  func systemMargin(width: Double) -> Double? { hasGlassLook && width > 375 ? 20 : nil }

  /// Xcode 26 adds a phone's portrait insets to whatever safe area a scene has, in either orientation.
  var surplusInsets: Insets {
    guard hasGlassLook, let notch = preview?.notch else { return .zero }
    return Insets(top: notch.late, bottom: 34)
  }

  /// Whether a sheet keeps the inset of the home indicator.
  var insetsSheets: Bool { toolsVersion < Release.xcode13 }

  /// Whether a freeform view that is shorter than the device keeps the inset of the home indicator.
  var insetsShortViews: Bool { (Release.xcode14point3..<Release.xcode26).contains(toolsVersion) }

  /// Before Xcode 11, the status bar could be turned off, and a small freeform view had none.
  func drawsStatusBar(for presentation: Presentation, viewSize: Size?) -> Bool {
    guard toolsVersion < Release.xcode11, preview?.notch == nil else { return true }
    return !presentation.hidesStatusBar && !(presentation.isFreeform && viewSize?.height ?? 0 < 400)
  }

  /// The device's size, if the file names one that is known.
  var deviceSize: Size? {
    preview.map { orientation == .portrait ? $0.size : Size(width: $0.size.height, height: $0.size.width) }
  }

  /// Files from before Xcode 8 name no device, and tell their size classes by the size of the view.
  func sizeClasses(viewSize: Size?) -> SizeClasses {
    guard let size = deviceSize else {
      let sizeClass = { (length: Double?) -> DeviceScreen.SizeClass? in
        length.flatMap { $0 == 600 ? nil : $0 <= 414 ? .compact : .regular }
      }
      return isIPad
        ? SizeClasses(width: .regular, height: .regular)
        : SizeClasses(width: sizeClass(viewSize?.width), height: sizeClass(viewSize?.height))
    }
    let isWide = isIPad || (orientation == .landscape && size.height >= 414)
    return SizeClasses(
      width: isWide ? .regular : .compact, height: isIPad || orientation == .portrait ? .regular : .compact)
  }

  func screen(viewSize: Size?) -> DeviceScreen {
    let classes = sizeClasses(viewSize: viewSize)
    return DeviceScreen(
      device: "", orientation: orientation, idiom: isIPad ? .pad : .phone,
      size: deviceSize ?? viewSize ?? Size(width: 375, height: 667), scale: preview?.scale ?? 2, safeArea: safeArea,
      widthClass: classes.width ?? .compact, heightClass: classes.height ?? .regular)
  }

  private var safeArea: Insets {
    if let notch = preview?.notch {
      let depth = toolsVersion < Release.xcode14 ? notch.early : notch.late
      return orientation == .portrait ? Insets(top: depth, bottom: 34) : Insets(left: depth, bottom: 21, right: depth)
    }
    if preview?.hasHomeIndicator == true { return Insets(top: 24, bottom: 20) }
    let ignoresStatusBar = (Release.xcode11..<Release.xcode14point3).contains(toolsVersion)
    return Insets(top: ignoresStatusBar || (!isIPad && orientation == .landscape) ? 0 : 20)
  }

  private static func preview(_ id: String) -> Preview? {
    switch id {
    case "retina3_5": Preview(size: Size(width: 320, height: 480), scale: 2)
    case "retina4_0": Preview(size: Size(width: 320, height: 568), scale: 2)
    case "retina4_7": Preview(size: Size(width: 375, height: 667), scale: 2)
    case "retina5_5": Preview(size: Size(width: 414, height: 736))
    case "retina5_4", "retina5_9": Preview(size: Size(width: 375, height: 812), notch: (44, 50))
    case "retina6_0": Preview(size: Size(width: 390, height: 844), notch: (44, 47))
    case "retina6_1": Preview(size: Size(width: 414, height: 896), scale: 2, notch: (44, 48))
    case "retina6_5": Preview(size: Size(width: 414, height: 896), notch: (44, 44))
    case "retina6_7": Preview(size: Size(width: 428, height: 926), notch: (44, 47))
    case "retina6_12": Preview(size: Size(width: 393, height: 852), notch: (59, 59))
    case "retina6_72": Preview(size: Size(width: 430, height: 932), notch: (59, 59))
    case "retina6_3": Preview(size: Size(width: 402, height: 874), notch: (62, 62))
    case "retina6_9": Preview(size: Size(width: 440, height: 956), notch: (62, 62))
    case "ipad7_9", "ipad9_7": Preview(size: Size(width: 768, height: 1024), scale: 2)
    case "ipad10_2": Preview(size: Size(width: 810, height: 1080), scale: 2)
    case "ipad10_5": Preview(size: Size(width: 834, height: 1112), scale: 2)
    case "ipad12_9": Preview(size: Size(width: 1024, height: 1366), scale: 2)
    case "ipad10_9rounded": Preview(size: Size(width: 820, height: 1180), scale: 2, hasHomeIndicator: true)
    case "ipad11_0rounded": Preview(size: Size(width: 834, height: 1194), scale: 2, hasHomeIndicator: true)
    case "ipad12_9rounded": Preview(size: Size(width: 1024, height: 1366), scale: 2, hasHomeIndicator: true)
    default: nil
    }
  }
}
