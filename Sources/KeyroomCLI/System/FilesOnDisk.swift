import Keyroom
import KeyroomProjects
import Synchronization

/// The files that a walk found, and whatever else of their repository a project leads to.
final class FilesOnDisk: FileSet {
  let paths: [String]
  private let root: DiskPath
  /// The top of the outermost repository. A project from a stranger must not put other files into a report.
  private let boundary: DiskPath?
  /// The names in each folder that has been listed, by their lower case.
  private let listings = Mutex<[String: [String: String]]>([:])
  private let destinations = Mutex<[String: Destination]>([:])

  init(root: DiskPath, paths: [String]) {
    self.root = root
    self.paths = paths
    boundary = root.ancestry.reversed().first { FileType(at: $0.appending(".git").text) != nil }
  }

  func bytes(at path: String) throws(InputError) -> [UInt8] {
    try Files.bytes(at: "\(root.text)/\(path)", largest: Files.largestFound)
  }

  func follow(_ path: String) -> Destination {
    if let known = destinations.withLock({ $0[path] }) { return known }
    let destination = find(path)
    destinations.withLock { $0[path] = destination }
    return destination
  }

  private func find(_ path: String) -> Destination {
    guard let place = place(of: FilePath.joining(root.text, path)) else { return .missing }
    guard boundary.map({ $0.sharedFolder(with: place) == $0 }) ?? true else { return .outOfReach }
    switch FileType(at: place.text) {
    case .file:
      // A link to a file of another name keeps its own, which says what the file is.
      let found = place.path(from: root)
      return .file(FileKind(path: found) == FileKind(path: path) ? found : path)
    case .folder:
      guard let walk = try? FolderWalk(place.text, isNamedByProject: true), !walk.isCutShort else { return .missing }
      return .folder(place.path(from: root), files: walk.files, unsearched: walk.links + walk.unreadable.map(\.file))
    case .other, nil: return .missing
    }
  }

  /// Looks for a path as a Mac's disk does, whatever the case and the Unicode form of its names.
  private func place(of path: String) -> DiskPath? {
    var found = ""
    for name in path.split(separator: "/") {
      let spelling =
        FileType(at: "\(found)/\(name)") != nil ? String(name) : listing(of: found + "/")[name.lowercased()]
      guard let spelling else { return nil }
      found += "/" + spelling
    }
    return DiskPath(found.isEmpty ? "/" : found)
  }

  private func listing(of folder: String) -> [String: String] {
    listings.withLock { listings in
      let names =
        listings[folder]
        ?? Dictionary(((try? Files.names(in: folder)) ?? []).map { ($0.lowercased(), $0) }) { first, _ in first }
      listings[folder] = names
      return names
    }
  }
}
