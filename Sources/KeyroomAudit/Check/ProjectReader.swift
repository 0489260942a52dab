import Keyroom
import KeyroomProjects
import KeyroomStoryboards
import KeyroomText

/// Reads the files of apps, and keeps a list of those that could not be read. Source that apps share is read once.
struct ProjectReader {
  /// The count of files, those that are unreadable, and the `keyroom:ignore` comments.
  private(set) var report = CheckReport()
  private let files: any FileSet
  private let options: CheckOptions
  private let judged: Set<String>
  private let interfaceCount: Int
  private var checkedCount = 0
  private var oldFormat: Set<String> = []
  private var failed: Set<String> = []
  private var sources: [String: SourceFile?] = [:]

  init(files: any FileSet, options: CheckOptions, survey: ProjectSurvey) {
    self.files = files
    self.options = options
    judged = Set(survey.apps.flatMap(\.judged)).filter { !options.isExcluded($0) }
    interfaceCount = judged.count { FileKind(path: $0) == .interface }
    report.judgedFiles = judged
  }

  /// The app's storyboards and xibs, less those for other platforms.
  mutating func interfaces(of app: App) throws(InputError) -> [(path: String, document: XMLDocument)] {
    var found: [(path: String, document: XMLDocument)] = []
    for path in app.interfaces {
      let document = try attempt(path) { [files] limits throws(InputError) in
        try XMLDocument.parse(files.utf8(at: path), limits: limits)
      }
      guard let document else { continue }
      let unsupported = StoryboardReader.unsupportedKind(of: document.root)
      if unsupported == nil { found.append((path, document)) }
      if unsupported == .xcode4, judged.contains(path) { oldFormat.insert(path) }
    }
    return found
  }

  /// Names the xibs that are too old to be read, if there are any.
  var noteOnOldFiles: Warning? {
    oldFormat.min().map { first in
      let others = oldFormat.count > 1 ? " and \(oldFormat.count - 1) more" : ""
      return Warning(.oldFormat, "Not checked: \(first)\(others). \(UnsupportedInterfaceFile.xcode4.reason)")
    }
  }

  mutating func willCheck(_ path: String) {
    options.progress(path, checkedCount, interfaceCount)
    checkedCount += 1
  }

  mutating func index(of app: App) throws(InputError) -> SourceIndex {
    let reader = TolerantReader(limits: options.limits)
    for path in app.sources where sources[path] == nil {
      sources[path] = try attempt(path) { [files] limits throws(InputError) in
        try Self.source(files.bytes(at: path), path: path, reader: reader, limits: limits)
      }
      report.ignores += sources[path]??.ignores ?? []
    }
    let read = app.sources.compactMap { sources[$0] ?? nil }
    try options.limits.spend(read.reduce(0) { $0 + $1.words.count })
    return SourceIndex(files: read, limits: options.limits)
  }

  /// Runs `work` on one file's budget. If it fails, the file is named, unless nobody answers for it.
  mutating func attempt<Value>(
    _ path: String, _ work: (InputLimits) throws(InputError) -> Value
  ) throws(InputError) -> Value? {
    do {
      return try work(options.limits.forOneFile())
    } catch {
      if options.limits.budget?.isExhausted == true { throw error }
      if judged.contains(path), failed.insert(path).inserted {
        report.unreadable.append(UnreadableFile(file: path, error: error))
        report.judgedFiles.remove(path)
      }
      return nil
    }
  }

  private static func source(_ bytes: [UInt8], path: String, reader: TolerantReader, limits: InputLimits)
    throws(InputError) -> SourceFile
  {
    guard bytes.count <= limits.source else {
      throw .meaning("The file is larger than \(limits.source) bytes\(limits.setting(.source)).")
    }
    try limits.spend(1 + bytes.count)
    // Old source often has a stray byte of another encoding in a comment, which the compiler lets pass too.
    let utf8 = (try? TextEncoding.utf8(from: bytes)) ?? bytes
    do {
      return try reader.read(String(decoding: utf8, as: UTF8.self), path: path)
    } catch {
      throw .syntax(error.message, line: error.place.line)
    }
  }
}
