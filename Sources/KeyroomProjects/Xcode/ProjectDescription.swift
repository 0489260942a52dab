/// What an Xcode project says, whichever of its two formats it is in.
///
/// A path starts at `SRCROOT`, at the disk's root, or at a setting, as `$(SHARED)/Login.swift` does.
struct ProjectDescription {
  /// The settings of a project or a target, in one configuration.
  struct Layer {
    /// Its `.xcconfig`, which ``settings`` override.
    var file: String?
    var settings: [String: String] = [:]
  }

  /// A folder whose files are built without being listed.
  struct SynchronizedFolder {
    let path: String
    /// Whether the target builds it all but the exceptions. Otherwise it builds the exceptions alone.
    let isMember: Bool
    let exceptions: [String]
  }

  struct Target {
    let name: String
    let productType: String
    /// The name of the configuration that ships.
    let configuration: String
    /// The project's, and then its own.
    let layers: [Layer]
    /// Each file that it builds, with its localised copies.
    var files: [[String]] = []
    var folders: [SynchronizedFolder] = []
    var packageProducts: [String] = []
    var scripts: [String] = []
  }

  /// `SRCROOT`, as seen from the folder that holds the `.xcodeproj`.
  var sourceRoot = ""
  var targets: [Target] = []
  /// Every file that it lists, whether a target builds it or not.
  var references: [String] = []
  var localPackages: [String] = []

  /// The path of a group's child.
  static func path(_ path: String, in group: String) -> String {
    if group.isEmpty || path.hasPrefix("/") || path.hasPrefix("$(") { return path }
    return path.isEmpty ? group : "\(group)/\(path)"
  }

  /// The default configuration, which is the one that ships.
  static func shipped(among names: [String], default name: String?) -> String {
    [name, "Release"].compactMap { $0 }.first(where: names.contains) ?? names.last ?? "Release"
  }
}

/// A string, or a list of them, which means the same as its items with spaces between.
struct SettingValue: Decodable {
  let text: String

  init(from decoder: any Decoder) throws {
    text = (try? String(from: decoder)) ?? (try? [String](from: decoder))?.joined(separator: " ") ?? ""
  }
}
