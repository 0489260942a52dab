import Keyroom
import KeyroomAudit
import KeyroomCaptures
import KeyroomOperations
import KeyroomProjects

/// The regular files in a folder and below it, in the order of their names. `audit` and `check` share it.
struct FolderWalk {
  /// Relative to the folder.
  private(set) var files: [String] = []
  /// The folders inside it that could not be listed.
  private(set) var unreadable: [UnreadableFile] = []
  /// The folders that were left out for their names, but not the hidden ones.
  private(set) var skipped: [String] = []
  /// The links that lead to no file, and whatever else is no file and no folder.
  private(set) var links: [String] = []
  /// Whether it stopped at its limit.
  var isCutShort: Bool { allowance < 0 }
  private let root: String
  private let isNamedByProject: Bool
  private var allowance: Int
  private let isExcluded: (String) -> Bool

  /// Asset catalogues, and exports for translators, which hold copies of the storyboards.
  private static var skippedEndings: [String] { [".xcassets", ".xcloc"] }
  private static var productsFolder: String { "build" }

  /// A project can name any folder, such as the disk's root.
  private static var mostEntriesOfProjectsFolder: Int { 200_000 }

  /// It fails only if `root` itself can't be listed. In a folder that a project names, `build` is a name like any other.
  init(_ root: String, isNamedByProject: Bool = false, skipping isExcluded: @escaping (String) -> Bool = { _ in false })
    throws(Failure)
  {
    self.root = root
    self.isNamedByProject = isNamedByProject
    allowance = isNamedByProject ? Self.mostEntriesOfProjectsFolder : .max
    self.isExcluded = isExcluded
    try Failure.catching(in: root) { () throws(InputError) in try search("") }
  }

  private mutating func search(_ prefix: String) throws(InputError) {
    for name in try Files.names(in: "\(root)/\(prefix)") {
      let path = prefix + name
      allowance -= 1
      guard !isCutShort else { return }
      guard !name.hasPrefix(".") || name == Configuration.fileName, !isExcluded(path) else { continue }
      // A link to a folder is not followed: it may lead round in a circle.
      // What can't even be examined is tried as a folder, which gives the reason.
      let type = FileType(at: "\(root)/\(path)", followingLinks: false) ?? .folder
      guard type == .folder else {
        if type == .file || FileType(at: "\(root)/\(path)") == .file {
          files.append(path)
        } else {
          links.append(path)
        }
        continue
      }
      guard !isSkipped(folder: name) else {
        skipped.append(path)
        continue
      }
      do {
        try search(path + "/")
      } catch {
        unreadable.append(UnreadableFile(file: path, error: error, isDamaged: false))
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
