import Keyroom

/// Finds the files that a project names, in the folder checked and beside it, and lists those that it can't.
final class ProjectFolder {
  let source: any FileSet
  let limits: InputLimits
  var unreadable: [String: UnreadableFile] = [:]
  var passedOver: Set<PassedOverFile> = []
  /// The files that play a part: those in the folder, and those that a project led to.
  private var kinds: [String: FileKind] = [:]
  private var pathsByKind: [FileKind: [String]] = [:]
  /// Strings are equal whatever their Unicode form, and a Mac's disk ignores case too. These give the disk's spelling.
  private var spellings: [String: String] = [:]
  private var byFoldedPath: [String: String] = [:]
  private var byFoldedFolder: [String: [String]] = [:]

  static var workPerPath: Int { 20 }

  /// What it costs to take a path apart, and to look it up.
  static func work(for path: String) -> Int { 5 * (workPerPath + path.utf8.count) }

  init(_ source: any FileSet, limits: InputLimits) throws(InputError) {
    self.source = source
    self.limits = limits
    for path in source.paths.sorted() where FileKind(path: path) != nil {
      let folded = FilePath.joining("", path.lowercased())
      spellings[path] = path
      byFoldedPath[folded] = byFoldedPath[folded] ?? path
      for folder in FilePath.folders(around: folded) {
        try limits.spend(path.utf8.count)
        byFoldedFolder[folder, default: []].append(path)
      }
      if !Vendoring.isSkipped(path) { adopt(path) }
    }
  }

  func kind(of path: String) -> FileKind? { kinds[path] }

  /// Those in the folder, sorted, and then those that were followed.
  func paths(of kind: FileKind) -> [String] { pathsByKind[kind] ?? [] }

  /// The file that a project means by `path`, if it is in the folder.
  func listedFile(at path: String) -> String? { spellings[path] ?? byFoldedPath[path.lowercased()] }

  /// The file that a project means by `path`, wherever it lies. One that `isNeeded` is named if it can't be had.
  func file(at path: String, isNeeded: Bool) throws(InputError) -> String? {
    let destination = if let file = listedFile(at: path) { Destination.file(file) } else { try follow(path) }
    guard case .file(let file) = destination else {
      if isNeeded { passedOver.insert(PassedOverFile(path, destination.reasonToPassOver)) }
      return nil
    }
    adopt(file)
    return file
  }

  /// The files below a folder that a project names. Those that were followed play a part once they are adopted.
  func files(below path: String, isNeeded: Bool, follows: Bool = true) throws(InputError)
    -> [(path: String, inFolder: String)]
  {
    let listed = byFoldedFolder[path.lowercased()] ?? []
    try limits.spend(listed.reduce(0) { $0 + Self.work(for: $1) })
    let found: [(path: String, inFolder: String)]
    let destination = follows ? try follow(path) : .missing
    if case .folder(let folder, let files, let unsearched) = destination {
      // A name with another ending, such as `_Pods.xcodeproj`, hides no source.
      let mayHide = unsearched.filter { FilePath.ending(of: $0).isEmpty || FileKind(path: $0) != nil }
      passedOver.formUnion(mayHide.map { PassedOverFile(FilePath.joining(folder, $0), .notFollowed) })
      found = files.filter { FileKind(path: $0) != nil }.map { file in
        // A Mac's disk answers to the project's spelling, which would make two files of one.
        let path = FilePath.joining(folder, file)
        return (listedFile(at: path) ?? path, file)
      }
    } else {
      if isNeeded, listed.isEmpty { passedOver.insert(PassedOverFile(path, destination.reasonToPassOver)) }
      let depth = FilePath.parts(of: path).count
      found = listed.map { ($0, FilePath.parts(of: $0).dropFirst(depth).joined(separator: "/")) }
    }
    return found.filter { !Vendoring.isSkipped($0.inFolder) }
  }

  func adopt(_ path: String) {
    guard kinds[path] == nil, let kind = FileKind(path: path) else { return }
    kinds[path] = kind
    pathsByKind[kind, default: []].append(path)
  }

  func follow(_ path: String) throws(InputError) -> Destination {
    try limits.spend(Self.work(for: path))
    return source.follow(path)
  }
}

extension Destination {
  var reasonToPassOver: Warning { if case .outOfReach = self { .outOfReach } else { .missing } }
}
