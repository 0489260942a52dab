import Keyroom
import KeyroomProjects
import KeyroomStoryboards
import KeyroomText

/// Reads the files of apps, and lists those that could not be read. Source that apps share is read once.
struct ProjectReader {
  /// The files that are unreadable or passed over.
  private(set) var report = CheckReport()
  /// The apps' files that the options or the configuration leave out.
  let excluded: Set<String>
  private(set) var failed: Set<String> = []
  private let files: any FileSet
  private let options: CheckOptions
  private let interfaceCount: Int
  private var checkedCount = 0
  private var sources: [String: SourceFile] = [:]
  private var unreadSources: [String: UnreadSource] = [:]

  init(files: any FileSet, options: CheckOptions, survey: ProjectSurvey) throws(InputError) {
    self.files = files
    self.options = options
    let own = survey.apps.flatMap { $0.judged.union($0.vendored) }
    let excluded = try options.excluded(among: own)
    self.excluded = excluded
    interfaceCount = own.count { FileKind(path: $0) == .interface && !excluded.contains($0) }
  }

  /// The app's storyboards and xibs, less those for other platforms.
  mutating func interfaces(of app: App) throws(InputError) -> [(path: String, document: XMLDocument)] {
    var found: [(path: String, document: XMLDocument)] = []
    for path in app.interfaces {
      let document = try attempt(path) { [files] limits throws(InputError) in
        let bytes = try files.bytes(at: path)
        do throws(InputError) {
          return try XMLDocument.parse(TextEncoding.utf8(from: bytes), limits: limits)
        } catch {
          throw FileDamage(in: bytes)?.error ?? error
        }
      }
      guard let document else { continue }
      let unsupported = StoryboardReader.unsupportedKind(of: document.root)
      if unsupported == nil { found.append((path, document)) }
      if unsupported == .xcode4 { report.passedOver.append(PassedOverFile(path, .oldFormat)) }
    }
    return found
  }

  mutating func willCheck(_ path: String) {
    options.progress(path, checkedCount, interfaceCount)
    checkedCount += 1
  }

  /// The app's source, and what is known of the part of it that could not be read.
  mutating func source(of app: App) throws(InputError) -> (index: SourceIndex, unread: [UnreadSource]) {
    let reader = TolerantReader(limits: options.limits)
    for path in app.sources where sources[path] == nil && unreadSources[path] == nil {
      try readSource(at: path, with: reader)
    }
    let read = app.sources.compactMap { sources[$0] }
    try options.limits.spend(read.reduce(0) { $0 + $1.words.count })
    let absent = app.absentFiles.filter { FileKind(path: $0) == .source }.map { UnreadSource(path: $0) }
    return (SourceIndex(files: read, limits: options.limits), app.sources.compactMap { unreadSources[$0] } + absent)
  }

  /// Runs `work` on one file's budget. If it fails, the file is listed.
  mutating func attempt<Value>(
    _ path: String, _ work: (InputLimits) throws(InputError) -> Value
  ) throws(InputError) -> Value? {
    do {
      return try work(options.limits.forOneFile())
    } catch {
      try fail(UnreadableFile(file: path, error: error))
      return nil
    }
  }

  private mutating func fail(_ unreadable: UnreadableFile) throws(InputError) {
    if options.limits.budget?.isExhausted == true { throw unreadable.error }
    if failed.insert(unreadable.file).inserted { report.unreadable.append(unreadable) }
  }

  private mutating func readSource(at path: String, with reader: TolerantReader) throws(InputError) {
    let limits = options.limits.forOneFile()
    var text: [UInt8] = []
    do throws(InputError) {
      let bytes = try files.bytes(at: path)
      if let reason = FileDamage(in: Array(bytes.prefix(FileDamage.telltaleLength)))?.reasonToPassOver {
        report.passedOver.append(PassedOverFile(path, reason))
        failed.insert(path)
        unreadSources[path] = UnreadSource(path: path)
        return
      }
      guard bytes.count <= limits.source else {
        throw .meaning("The file is larger than \(limits.source) bytes\(limits.setting(.source)).")
      }
      try limits.spend(1 + bytes.count)
      // Old source often has a stray byte of another encoding in a comment, which the compiler lets pass too.
      text = (try? TextEncoding.utf8(from: bytes)) ?? bytes
      sources[path] = try Result { () throws(SourceProblem) in
        try reader.read(String(decoding: text, as: UTF8.self), path: path)
      }.mapError { InputError.syntax($0.message, line: $0.place.line) }.get()
    } catch {
      let conflict = FileDamage(in: text).flatMap { if case .conflict = $0 { $0.error } else { nil } }
      try fail(UnreadableFile(file: path, error: conflict ?? error, isDamaged: conflict != nil))
      try options.limits.spend(text.count * UnreadSource.workPerByte)
      unreadSources[path] = UnreadSource(path: path, text: text)
    }
  }
}

extension FileDamage {
  /// Source that CI has no key for, or has not fetched, is as good as absent.
  fileprivate var reasonToPassOver: Warning? {
    self == .encrypted ? .encrypted : self == .largeFilePointer ? .notDownloaded : nil
  }
}
