import Keyroom
import KeyroomCaptures
import KeyroomCheck
import KeyroomOperations
import KeyroomProjects
import KeyroomWorkers
import Synchronization

/// The regular files in a folder and below it, in the order of their names.
struct FolderWalk {
  /// Relative to the folder.
  private(set) var files: [String] = []
  /// The folders inside it that could not be listed.
  private(set) var unreadable: [UnreadableFile] = []
  /// The folders that were left out for their names, but not the hidden ones.
  private(set) var skipped: [String] = []
  /// The links that lead to no file, and whatever else is no file and no folder.
  private(set) var links: [String] = []
  /// Whether it stopped at its limit, and so lists nothing.
  private(set) var isCutShort = false
  private let root: String
  private let isNamedByProject: Bool

  private enum Entry {
    case file(String)
    case link(String)
    case skipped(String)
    case folder(String)
  }

  private typealias Listing = Result<[Entry], InputError>

  /// Asset catalogues, and exports for translators, which hold copies of the storyboards.
  private static var skippedEndings: [String] { [".xcassets", ".xcloc"] }
  private static var productsFolder: String { "build" }

  /// A project can name any folder, such as the disk's root.
  private static var mostEntriesOfProjectsFolder: Int { 200_000 }

  /// It fails only if `root` itself can't be listed. In a folder that a project names, `build` is a name like any other.
  init(_ root: String, isNamedByProject: Bool = false, skipping isExcluded: @Sendable (String) -> Bool = { _ in false })
    throws(Failure)
  {
    self.root = root
    self.isNamedByProject = isNamedByProject
    try Failure.catching(in: root) { () throws(InputError) in
      if let listings = try listings(skipping: isExcluded) { try gather("", from: listings) } else { isCutShort = true }
    }
  }

  /// Lists the folders of each depth on every core. It is `nil` if there are too many entries.
  ///
  /// The keys are bytes, because two folders' names may differ only in their Unicode form, and be equal as strings.
  private func listings(skipping isExcluded: @Sendable (String) -> Bool) throws(InputError) -> [[UInt8]: Listing]? {
    let allowance = Atomic(isNamedByProject ? Self.mostEntriesOfProjectsFolder : .max)
    var (listings, level) = ([[UInt8]: Listing](), [""])
    while !level.isEmpty {
      let listed = try Workers().map(level, limits: InputLimits()) { folder, _ in
        Listing { () throws(InputError) in
          guard allowance.load(ordering: .relaxed) >= 0 else { return [] }
          let prefix = folder.isEmpty ? "" : folder + "/"
          let names = try Files.names(in: "\(root)/\(prefix)")
          allowance.subtract(names.count, ordering: .relaxed)
          return names.filter { (!$0.hasPrefix(".") || $0 == Configuration.fileName) && !isExcluded(prefix + $0) }
            .map { entry(named: $0, at: prefix + $0) }
        }
      }
      guard allowance.load(ordering: .relaxed) >= 0 else { return nil }
      for (folder, listing) in zip(level, listed) { listings[Array(folder.utf8)] = listing }
      level = listed.flatMap { (try? $0.get()) ?? [] }.compactMap {
        if case .folder(let path) = $0 { path } else { nil }
      }
    }
    return listings
  }

  private func entry(named name: String, at path: String) -> Entry {
    switch FileType(at: "\(root)/\(path)", followingLinks: false) {
    case .file: .file(path)
    // A link to a folder is not followed: it may lead round in a circle.
    case .other: FileType(at: "\(root)/\(path)") == .file ? .file(path) : .link(path)
    // What can't even be examined is tried as a folder, which gives the reason.
    case .folder, nil: isSkipped(folder: name) ? .skipped(path) : .folder(path)
    }
  }

  private mutating func gather(_ folder: String, from listings: [[UInt8]: Listing]) throws(InputError) {
    for entry in try listings[Array(folder.utf8)]?.get() ?? [] {
      switch entry {
      case .file(let path): files.append(path)
      case .link(let path): links.append(path)
      case .skipped(let path): skipped.append(path)
      case .folder(let path):
        do {
          try gather(path, from: listings)
        } catch {
          unreadable.append(UnreadableFile(file: path, error: error, isDamaged: false))
        }
      }
    }
  }

  private func isSkipped(folder name: String) -> Bool {
    Vendoring.isSkipped(folder: name) || (name == Self.productsFolder && !isNamedByProject)
      || Self.skippedEndings.contains(where: name.lowercased().hasSuffix)
  }

  /// The files to try as captures, if the folder is one of captures and not an app's.
  var possibleCaptures: [String] {
    CheckInput.possibleCaptures(among: files) { FileKind(path: $0) == nil && Self.holdsLikelyCapture("\(root)/\($0)") }
  }

  private static func holdsLikelyCapture(_ path: String) -> Bool {
    // An app's pictures and videos are too large to search for nothing.
    guard let start = try? Files.start(of: path, count: FileDamage.telltaleLength), FileDamage(in: start) != .encrypted
    else { return false }
    return (try? Files.bytes(at: path, largest: Files.largestFound)).map(LayoutImporter.holdsLikelyCapture) == true
  }

  /// A path inside `folder`, spelt as the user spelt the folder.
  static func path(_ path: String, in folder: String) -> String {
    folder == "." || folder == "./" || folder.isEmpty ? path : folder + (folder.hasSuffix("/") ? "" : "/") + path
  }
}
