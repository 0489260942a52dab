import Keyroom
import KeyroomProjects
import KeyroomScenes
import KeyroomStoryboards
import KeyroomText

/// Runs every rule on one app.
struct AppCheck {
  private(set) var report = CheckReport()
  private let app: AppBehavior
  private let options: CheckOptions
  /// The classes of the controllers whose scenes have text entry.
  private var designed: Set<String> = []
  private var assumptions: Assumptions

  init(_ app: App, isAlone: Bool, reader: inout ProjectReader, options: CheckOptions) throws(InputError) {
    self.options = options
    assumptions = Assumptions(about: app, isAlone: isAlone)
    let interfaces = try reader.interfaces(of: app)
    let (index, unread) = try reader.source(of: app)
    let listed = app.judged.union(app.vendored).filter { !reader.excluded.contains($0) }
    let source = AppCode(
      index: index, judged: listed.intersection(app.judged), interfaces: interfaces, limits: options.limits)
    self.app = AppBehavior(app, source: source, unread: unread)
    report.judgedFiles = source.judged

    let storyboards = interfaces.map { (name: FilePath.stem(of: $0.path), document: $0.document) }
    let references = try StoryboardReferences(storyboards, limits: source.limits)
    for (path, document) in interfaces where listed.contains(path) {
      reader.willCheck(path)
      let found = try reader.attempt(path) { limits throws(InputError) in
        try check(document, at: path, references: references, limits: limits)
      }
      report.add(found ?? CheckReport())
    }
    report.add(try ScreensInCode(self.app, options: options).report(in: listed, without: designed))
    try runCodeRules()
    if let first = listed.min() { noteWhatIsUnseen(firstFile: first) }
    report.judgedFiles = report.judgedFiles.filter { !reader.failed.contains($0) }
    try applyComments()
    // A question about source that met the end of the budget found nothing, so no such report may leave.
    try options.limits.spend(1)
  }

  private mutating func check(
    _ document: XMLDocument, at path: String, references: StoryboardReferences, limits: InputLimits
  ) throws(InputError) -> CheckReport {
    var found = CheckReport()
    let scenes = try StoryboardReader.scenes(
      in: document, named: FilePath.stem(of: path), references: references, limits: limits)
    for case let scene as any ResizableScene in scenes {
      guard scene.hasFields || scene.outline.views.contains(where: { SceneField.wrapsField($0, index: app.index) })
      else { continue }
      let joined = try DesignedScene(scene, file: path, app: app)
      let given = try options.settings(
        ofScene: [scene.name, scene.alias].compactMap { $0 }, in: path, ofAppAt: app.app.home)
      let check = try SceneCheck(joined, app: app, given: given, limits: limits)
      guard let verdict = try check.verdict() else { continue }
      designed.formUnion(joined.controllers.map(\.code.type.name))
      found.coverage.append(verdict.coverage)
      if check.doubt == nil { assumptions.addScene(given) } else { report.judgedFiles.remove(path) }
      if let name = given.primaryButton, PrimaryButton(joined, settings: ViewSettings(joined)).named(name) == nil {
        let detail = "\(scene.name) has no button called \(quoted(name)), so its primary button is inferred."
        found.notes.append(Warning(.unknownButton, detail))
      }
      found.diagnostics += Rules.screen.compactMap { $0.diagnostic(for: verdict) }
      if !given.vouchesForHandling, let note = NotChecked.diagnostic(for: verdict.coverage) {
        found.diagnostics.append(verdict.claiming(note))
      }
    }
    return found
  }

  private mutating func runCodeRules() throws(InputError) {
    for rule in Rules.code {
      var scenes: Set<String> = []
      for found in try rule.diagnostics(in: app.source) where app.source.judged.contains(found.file) {
        if app.doubt(about: [found.scene], in: found.file) != nil {
          report.judgedFiles.remove(found.file)
        } else if scenes.insert(found.scene).inserted {
          report.diagnostics.append(found)
        }
      }
    }
  }

  private mutating func applyComments() throws(InputError) {
    let suppressions = Suppressions(app.index)
    report.notes = suppressions.warnings + report.notes
    for place in report.diagnostics.indices {
      // The result looks up the configuration of each.
      try options.limits.spend(options.configurations.work(for: report.diagnostics[place].file + app.app.home))
      report.diagnostics[place].appHome = app.app.home
      report.diagnostics[place].isIgnored = suppressions.silences(report.diagnostics[place])
    }
  }

  private mutating func noteWhatIsUnseen(firstFile: String) {
    report.notes += assumptions.note.map { [$0] } ?? []
    if let framework = app.app.framework {
      let file = if case .project(let file) = app.app.basis { file } else { firstFile }
      let name = app.app.name.isEmpty ? "the app" : app.app.name
      report.diagnostics.append(NotChecked.diagnostic(for: framework, app: name, file: file))
      report.notes.append(
        Warning(
          .crossPlatform,
          "\(framework.rawValue) draws this app's screens at run time. To check them, capture each one in a UI test "
            + "with the keyboard up, and check the captures."))
    }
    if app.app.sources.isEmpty, !report.coverage.isEmpty {
      report.notes.append(
        Warning(.noSource, "No source was given, so each scene is judged as if it had no keyboard code."))
    }
  }
}
