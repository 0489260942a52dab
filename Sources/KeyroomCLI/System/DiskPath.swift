#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A place on the disk, however it was spelt: from the root, with links followed.
struct DiskPath: Equatable {
  private let names: [Substring]

  /// A relative path starts at the working directory. The path's last name need not exist.
  init(_ path: String) {
    let whole = path.hasPrefix("/") ? path : "\(FileManager.default.currentDirectoryPath)/\(path)"
    let url = URL(filePath: whole)
    let isNew = FileType(at: whole) == nil
    let existing = isNew ? url.deletingLastPathComponent() : url
    names = existing.resolvingSymlinksInPath().path.split(separator: "/") + (isNew ? [url.lastPathComponent[...]] : [])
  }

  private init(names: some Sequence<Substring>) {
    self.names = Array(names)
  }

  static var workingDirectory: DiskPath { DiskPath(".") }

  var text: String { "/" + names.joined(separator: "/") }

  /// The folder that holds it. The root has none.
  var parent: DiskPath? { names.isEmpty ? nil : DiskPath(names: names.dropLast()) }

  func appending(_ path: String) -> DiskPath {
    DiskPath(names: names + path.split(separator: "/"))
  }

  /// Itself, and then each folder around it.
  var ancestry: some Sequence<DiskPath> { sequence(first: self) { $0.parent } }

  /// The deepest folder that holds both, or is one of them.
  func sharedFolder(with other: DiskPath) -> DiskPath {
    DiskPath(names: zip(names, other.names).prefix(while: ==).map(\.0))
  }

  /// The way here from `folder`. It is empty for that folder itself.
  func path(from folder: DiskPath) -> String {
    let shared = sharedFolder(with: folder).names.count
    return (folder.names.dropFirst(shared).map { _ in ".." } + names.dropFirst(shared)).joined(separator: "/")
  }
}
