import Keyroom

/// The screens that an app can run on.
package struct ScreenSupport: Equatable, Sendable {
  package enum Setting: CaseIterable, Sendable {
    case deviceFamily, deploymentTarget, orientations
  }

  /// The major version of the oldest iOS that it runs on.
  package var deploymentTarget = 16
  /// The ways that it can be held. It does not run on a kind of device that has no entry.
  package var orientations: [DeviceScreen.Idiom: Set<Orientation>] = [.phone: [.portrait], .pad: [.portrait]]
  /// The settings that no file gave.
  package var assumed = Set(Setting.allCases)

  /// What is assumed where no file says more.
  package init() {}

  /// The major version in a text such as `15.0`.
  package static func system(in version: String) -> Int? {
    version.allSatisfy { $0.isNumber || $0 == "." } ? Int(version.prefix(while: \.isNumber)) : nil
  }
}

extension ScreenSupport {
  /// `inherited` gives what the target does not, as an extension follows its app.
  init(settings: BuildSettings, info: InfoPropertyList?, inherited: ScreenSupport = ScreenSupport()) {
    let version = settings["IPHONEOS_DEPLOYMENT_TARGET"].flatMap(Self.system)
    deploymentTarget = version ?? inherited.deploymentTarget
    let families = settings["TARGETED_DEVICE_FAMILY"]?.split { !$0.isNumber } ?? []
    assumed = inherited.assumed.intersection(version == nil ? [.deploymentTarget] : [])
    if families.isEmpty { assumed.insert(.deviceFamily) }

    let named = { (suffix: String, listed: SettingValue?) -> Set<Orientation>? in
      let isGenerated = settings["GENERATE_INFOPLIST_FILE"] == "YES"
      let generated = isGenerated ? settings["INFOPLIST_KEY_UISupportedInterfaceOrientations\(suffix)"] : nil
      let names = (generated ?? listed.map { settings.expanding($0.text) } ?? "").split { !$0.isLetter }
      let found = Set(names.compactMap(Self.orientation))
      return found.isEmpty ? nil : found
    }
    let general = named("", info?.orientations)
    let kinds: [(idiom: DeviceScreen.Idiom, family: Substring, own: Set<Orientation>?)] = [
      (.phone, "1", named("_iPhone", info?.phoneOrientations)), (.pad, "2", named("_iPad", info?.padOrientations)),
    ]
    orientations = [:]
    // Xcode builds for the iPhone where no family is set.
    for (idiom, family, own) in kinds where (families.isEmpty ? ["1"] : families).contains(family) {
      orientations[idiom] = own ?? general ?? inherited.orientations[idiom] ?? [.portrait]
      let isInherited = inherited.orientations[idiom] != nil && !inherited.assumed.contains(.orientations)
      if own == nil, general == nil, !isInherited { assumed.insert(.orientations) }
    }
  }

  private static func orientation(named name: Substring) -> Orientation? {
    if name.hasPrefix("UIInterfaceOrientationPortrait") { return .portrait }
    return name.hasPrefix("UIInterfaceOrientationLandscape") ? .landscape : nil
  }
}

/// The keys of an `Info.plist` that say how an app can be held.
struct InfoPropertyList: Decodable {
  let orientations: SettingValue?
  let phoneOrientations: SettingValue?
  let padOrientations: SettingValue?

  private enum CodingKeys: String, CodingKey {
    case orientations = "UISupportedInterfaceOrientations"
    case phoneOrientations = "UISupportedInterfaceOrientations~iphone"
    case padOrientations = "UISupportedInterfaceOrientations~ipad"
  }

  var namesOrientations: Bool { (orientations ?? phoneOrientations ?? padOrientations) != nil }
}
