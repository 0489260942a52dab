import Keyroom

extension Baseline {
  /// Accepts everything in an audit.
  package init(accepting report: AuditReport, at location: Location) {
    let entries = report.scenes.flatMap { audit in
      let file = location.path(audit.file ?? "")
      return audit.findings.filter { $0.severity != .visible }.map { Entry($0, in: audit, file: file) }
    }
    self.init(.audit, entries: entries)
  }

  /// Accepts everything in a check.
  package init(accepting result: CheckResult, at location: Location) {
    self.init(.check, entries: result.report.diagnostics.map { Entry($0, file: location.path($0.file)) })
  }

  package func accept(in report: inout AuditReport, at location: Location) {
    let accepts = resolvingTypedPaths(among: report.scenes.compactMap(\.file), at: location).accepts
    for (scene, audit) in report.scenes.enumerated() {
      let file = location.path(audit.file ?? "")
      for (place, finding) in audit.findings.enumerated() where finding.severity != .visible {
        var entry = Entry(finding, in: audit, file: file)
        var isAccepted = accepts(entry)
        // Version 1 knows a scene by name alone.
        if !isAccepted, let alias = audit.scene.alias {
          entry.scene = alias
          isAccepted = accepts(entry)
        }
        report.scenes[scene].findings[place].isAccepted = isAccepted
      }
    }
  }

  package func accept(in result: inout CheckResult, at location: Location) {
    let accepts = accepts
    for (place, diagnostic) in result.report.diagnostics.enumerated() {
      var entry = Entry(diagnostic, file: location.path(diagnostic.file))
      // A severity that the project chose says nothing of whether the screen got worse.
      if diagnostic.configuredSeverity != nil { entry.level = 0 }
      result.report.diagnostics[place].isAccepted = accepts(entry)
    }
  }

  /// Takes over the entries of `older` that this run can't speak for.
  ///
  /// It speaks for the files that it `judged`, and for those that are gone from the `folders` that it searched.
  package mutating func keep(from older: Baseline, judged: [String], folders: [String], at location: Location) {
    let replaced = Set(judged.map(location.path))
    let searched = folders.map(location.path)
    let kept = older.resolvingTypedPaths(among: judged, at: location).entries.filter { entry in
      let wasSearched = searched.contains { Self.folder($0, holds: entry.file) }
      return !replaced.contains(entry.file) && (!wasSearched || location.exists(entry.file))
    }
    self = Baseline(command, entries: entries + kept)
  }

  /// Both paths start at the baseline's folder, so `..` holds all that takes no more steps up.
  private static func folder(_ folder: String, holds file: String) -> Bool {
    let (outer, inner) = (folder.split(separator: "/"), file.split(separator: "/"))
    return outer.allSatisfy { $0 == ".." } ? inner.count { $0 == ".." } <= outer.count : inner.starts(with: outer)
  }

  /// Gives each path of version 1 to one file: the one at that path, or else the one whose path ends most like it.
  private func resolvingTypedPaths(among files: [String], at location: Location) -> Baseline {
    guard hasTypedPaths else { return self }
    func steps(_ path: String) -> [Substring] {
      path.split(separator: "/").filter { $0 != "." && $0 != ".." }.reversed()
    }
    let spellings = Set(files).sorted().flatMap { file in
      [file, location.path(file)].map { (steps: steps($0), file: location.path(file)) }
    }
    var meanings: [String: String] = [:]
    for typed in Set(entries.map(\.file)) {
      let wanted = steps(typed)
      let nearest = spellings.filter { zip($0.steps, wanted).allSatisfy(==) }
        .min { abs($0.steps.count - wanted.count) < abs($1.steps.count - wanted.count) }
      guard let nearest, nearest.steps.count <= wanted.count || !location.exists(typed) else { continue }
      meanings[typed] = nearest.file
    }
    var resolved = self
    for place in entries.indices { resolved.entries[place].file = meanings[entries[place].file] ?? entries[place].file }
    return resolved
  }
}

extension Baseline.Entry {
  fileprivate init(_ finding: Finding, in audit: SceneAudit, file: String) {
    self.init(
      file: file, scene: audit.scene.name, sceneID: audit.scene.id, cause: finding.focus, view: finding.view,
      level: Finding.Verdict.allCases.count { $0 < finding.severity }, screens: [finding.screenName])
  }

  fileprivate init(_ diagnostic: Diagnostic, file: String) {
    self.init(
      file: file, scene: diagnostic.scene, sceneID: diagnostic.sceneID, cause: diagnostic.rule,
      view: diagnostic.view ?? "", level: Diagnostic.Severity.allCases.count { $0 < diagnostic.ownSeverity },
      screens: Set(diagnostic.screens))
  }
}
