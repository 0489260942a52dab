/// Finds an app's headers, which its target does not list.
struct Headers {
  /// Those that go with a source file, by the path that the two share.
  private var byStem: [String: [String]] = [:]
  /// The rest, by the nearest folder around them that holds any source.
  private var byFolder: [String: [String]] = [:]

  init(in folder: ProjectFolder) {
    guard !folder.paths(of: .header).isEmpty else { return }
    let sources = folder.paths(of: .source)
    let (stems, folders) = (Set(sources.map(FilePath.withoutEnding)), Self.folders(around: sources))
    for header in folder.paths(of: .header) {
      let stem = FilePath.withoutEnding(header)
      if stems.contains(stem) {
        byStem[stem, default: []].append(header)
      } else {
        byFolder[FilePath.folders(around: header).first(where: folders.contains) ?? "", default: []].append(header)
      }
    }
  }

  /// The headers of `sources`, and those with no source of their own that lie among them or among `neighbors`.
  func headers(for sources: [String], neighbors: [String]) -> [String] {
    guard !byStem.isEmpty || !byFolder.isEmpty else { return [] }
    let paired = Set(sources.map(FilePath.withoutEnding)).flatMap { byStem[$0] ?? [] }
    return (paired + Self.folders(around: sources + neighbors).flatMap { byFolder[$0] ?? [] }).sorted()
  }

  private static func folders(around files: [String]) -> Set<String> {
    var folders: Set = [""]
    for file in files {
      for folder in FilePath.folders(around: file) {
        guard folders.insert(folder).inserted else { break }
      }
    }
    return folders
  }
}
