import Keyroom

/// What a `Podfile` and its lock say of an app.
struct Podfile {
  private(set) var pods: Set<String> = []
  /// The folders of the pods that have a `:path`.
  private(set) var localPods: [String] = []
  /// The version in `platform :ios, '14.0'`.
  private(set) var platformVersion: String?
  private(set) var framework: CrossPlatformFramework?

  init(at file: String, in folder: ProjectFolder) throws(InputError) {
    for line in try folder.lines(of: file) where !line.hasPrefix("#") {
      // Text outside quotes and inside them comes in turn.
      let pieces = line.split(omittingEmptySubsequences: false) { "'\"‘’“”".contains($0) }
      if line.hasPrefix("pod "), let name = pieces.dropFirst().first {
        pods.insert(String(name.prefix { $0 != "/" }))
        let path = zip(pieces, pieces.dropFirst()).first { $0.0.contains(":path") || $0.0.contains("path:") }?.1
        if let path, !path.contains("#{") {
          let place = FilePath.joining(FilePath.folder(of: file), String(path))
          localPods.append(FilePath.ending(of: place) == "podspec" ? FilePath.folder(of: place) : place)
        }
      }
      if line.hasPrefix("platform :ios") { platformVersion = pieces.dropFirst().first.map(String.init) }
      framework = framework ?? CrossPlatformFramework(script: line)
    }
    // The lock also lists what the pods themselves need.
    guard let lock = try folder.file(at: file + ".lock", isNeeded: false) else { return }
    for line in try folder.lines(of: lock) where line.hasPrefix("- ") {
      pods.insert(String(line.dropFirst(2).drop { $0 == "\"" }.prefix { !"/ :".contains($0) }))
    }
  }
}
