import Keyroom
import KeyroomAudit
import KeyroomCaptures
import KeyroomOperations
import KeyroomProjects
import KeyroomRequests
import KeyroomStoryboards
import KeyroomText

/// Something to audit.
struct AuditInput {
  enum Origin {
    /// On the command line. If it can't be read, the input is bad.
    case named
    /// In a folder, with the name of a storyboard or xib.
    case foundInterface
    /// In a folder, with a name that a dump might have. It may be anything, so it never spoils the run.
    case foundText
    /// In a folder that holds no app, where every file is tried and none is passed over unsaid.
    case foundAmongCaptures
    case unlistedFolder(InputError)
  }

  let path: String
  let origin: Origin

  var name: String { path == "-" ? "standard input" : path }

  /// The files that are named, and those in the folders that are.
  static func all(at paths: [String], excluding patterns: PathPatterns) throws(Failure) -> [AuditInput] {
    var inputs: [AuditInput] = []
    for path in paths {
      guard FileType(at: path) == .folder else {
        if !patterns.matches(path) { inputs.append(AuditInput(path: path, origin: .named)) }
        continue
      }
      let walk = try FolderWalk(path) { patterns.matches($0) || patterns.matches(FolderWalk.path($0, in: path)) }
      let captures = Set(walk.possibleCaptures)
      for file in walk.files {
        let isInterface = FileKind(path: file) == .interface
        guard isInterface || captures.contains(file) || Self.hasNameOfDump(file) else { continue }
        let origin: Origin = isInterface ? .foundInterface : captures.contains(file) ? .foundAmongCaptures : .foundText
        inputs.append(AuditInput(path: FolderWalk.path(file, in: path), origin: origin))
      }
      inputs += walk.unreadable.map {
        AuditInput(path: FolderWalk.path($0.file, in: path), origin: .unlistedFolder($0.error))
      }
    }
    var seen: Set<String> = []
    return inputs.filter { seen.insert($0.path).inserted }
  }

  func audit(with settings: AuditSettings) -> FileAudit {
    var outcome = FileAudit()
    do {
      outcome = try read(with: settings)
    } catch {
      switch origin {
      case .named, .foundInterface: outcome.failure = AuditReport.Failure(file: name, error: error)
      case .foundText, .foundAmongCaptures, .unlistedFolder:
        outcome = skipped(because: error.faults.first?.placedDetail ?? "")
      }
    }
    return outcome
  }

  private func read(with settings: AuditSettings) throws(InputError) -> FileAudit {
    switch origin {
    case .named:
      return try settings.audit(Files.bytes(at: path, largest: Files.largestNamed), file: name)
    case .foundInterface:
      let bytes = try Files.bytes(at: path, largest: Files.largestFound)
      do {
        return try settings.audit(bytes, file: name)
      } catch {
        guard let document = try? XMLDocument.parse(TextEncoding.utf8(from: bytes)),
          let kind = StoryboardReader.unsupportedKind(of: document.root)
        else { throw error }
        // A file for another platform has no iOS keyboard to check, and an Xcode 4 one may.
        return kind == .xcode4 ? skipped(because: kind.reason) : FileAudit()
      }
    case .foundText:
      let start = try Files.start(of: path, count: LayoutImporter.signatureLength)
      guard LayoutFile.isLikely(start: start) else {
        return FileAudit()
      }
      return try settings.audit(Files.bytes(at: path, largest: Files.largestFound), file: name)
    case .foundAmongCaptures:
      return try settings.audit(Files.bytes(at: path, largest: Files.largestFound), file: name)
    case .unlistedFolder(let error):
      throw error
    }
  }

  /// Whether a file's name is one that tools give a dump. Only its start can tell whether it holds one.
  private static func hasNameOfDump(_ path: String) -> Bool {
    [".json", ".xml", ".txt", ".log", ".csv"].contains(where: path.lowercased().hasSuffix)
  }

  private func skipped(because reason: String) -> FileAudit {
    var outcome = FileAudit()
    outcome.warnings = [Warning(.skippedFile, "\(name) was skipped: \(reason)")]
    return outcome
  }
}
