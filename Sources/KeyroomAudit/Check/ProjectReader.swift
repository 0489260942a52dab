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
    let parsed = try options.driver.run(app.interfaces) { [files] path, limits throws(InputError) in
      let bytes = try files.bytes(at: path)
      do throws(InputError) {
        return try XMLDocument.parse(TextEncoding.utf8(from: bytes), limits: limits)
      } catch {
        throw FileDamage(in: bytes)?.error ?? error
      }
    }
    var found: [(path: String, document: XMLDocument)] = []
    for (path, outcome) in parsed {
      guard let document = try value(of: outcome, for: path) else { continue }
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
    var seen: Set<String> = []
    let new = app.sources.filter { sources[$0] == nil && unreadSources[$0] == nil && seen.insert($0).inserted }
    let readings = try options.driver.run(new) { [files, whole = options.limits] path, limits throws(InputError) in
      try SourceReading(files.bytes(at: path), path: path, limits: limits, questionLimits: whole)
    }
    for (path, outcome) in readings {
      switch outcome {
      case .success(.parsed(let file)): sources[path] = file
      case .success(.passedOver(let reason)): passOverSource(at: path, because: reason)
      case .success(.unparsed(let error, let text)): try failSource(at: path, text: text, with: error)
      case .failure(let error): try failSource(at: path, text: [], with: error)
      }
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
    try value(of: Result { () throws(InputError) in try work(options.limits.forOneFile()) }, for: path)
  }

  /// It is `nil` if the work on a file failed, which is then listed.
  mutating func value<Value>(of outcome: Result<Value, InputError>, for path: String) throws(InputError) -> Value? {
    if case .failure(let error) = outcome { try fail(UnreadableFile(file: path, error: error)) }
    return try? outcome.get()
  }

  private mutating func fail(_ unreadable: UnreadableFile) throws(InputError) {
    if options.limits.budget?.isExhausted == true { throw unreadable.error }
    if failed.insert(unreadable.file).inserted { report.unreadable.append(unreadable) }
  }

  private mutating func passOverSource(at path: String, because reason: Warning) {
    report.passedOver.append(PassedOverFile(path, reason))
    failed.insert(path)
    unreadSources[path] = UnreadSource(path: path)
  }

  private mutating func failSource(at path: String, text: [UInt8], with error: InputError) throws(InputError) {
    let conflict = FileDamage(in: text).flatMap { if case .conflict = $0 { $0.error } else { nil } }
    try fail(UnreadableFile(file: path, error: conflict ?? error, isDamaged: conflict != nil))
    try options.limits.spend(text.count * UnreadSource.workPerByte)
    unreadSources[path] = UnreadSource(path: path, text: text)
  }
}
