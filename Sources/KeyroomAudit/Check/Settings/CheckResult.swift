import Keyroom
import KeyroomProjects

/// A check's report once the project has had its say, and whether the run passes.
package struct CheckResult: Sendable {
  package var report: CheckReport
  /// The least severity that fails the run. `nil` is none.
  package let failOn: Diagnostic.Severity?
  /// How many diagnostics a `keyroom:ignore` comment silenced.
  package private(set) var ignoredCount = 0
  /// The files that were asked for by name, and not just found in a folder.
  private let named: Set<String>
  private let wasEmpty: Bool

  /// Applies the configuration's severities, and the comments that silence a rule.
  package init(
    _ found: CheckReport, configuration: Configuration, named: Set<String>, failOn: Diagnostic.Severity?
  ) {
    report = found
    self.named = named
    self.failOn = failOn
    wasEmpty = found.isEmpty
    let suppressions = Suppressions(found.ignores)
    report.diagnostics = []
    for var diagnostic in found.diagnostics {
      switch configuration.rules[diagnostic.rule] {
      case .off: continue
      case .severity(let severity): diagnostic.configuredSeverity = severity
      case nil: break
      }
      if suppressions.silences(diagnostic) { ignoredCount += 1 } else { report.diagnostics.append(diagnostic) }
    }
    report.notes = suppressions.warnings + configuration.warnings(about: found) + found.notes
    report.sort()
  }

  /// Those that no baseline has accepted.
  package var openDiagnostics: [Diagnostic] { report.diagnostics.filter { !$0.isAccepted } }
  package var acceptedCount: Int { report.diagnostics.count(where: \.isAccepted) }

  package func count(of severity: Diagnostic.Severity) -> Int {
    report.diagnostics.count { !$0.isAccepted && $0.severity == severity }
  }

  package func count(of status: Coverage.Status) -> Int {
    report.coverage.count { $0.status == status }
  }

  /// A damaged file that a folder happens to hold costs only its own result.
  package func severity(of unreadable: UnreadableFile) -> Diagnostic.Severity {
    named.contains(unreadable.file) ? .error : .warning
  }

  /// The files that were asked for by name, and could not be read.
  package var badInputs: [UnreadableFile] { report.unreadable.filter { named.contains($0.file) } }

  /// Why the run proves nothing, if it does not. Such a run is never a pass.
  package var whyNothingWasChecked: String? {
    guard wasEmpty else { return nil }
    if !report.unreadable.isEmpty { return "Nothing was checked." }
    return report.judgedFiles.isEmpty
      ? "No storyboard, xib, source file or capture was found, so nothing was checked."
      : "No screen with text entry was found, so nothing was checked."
  }

  package var isConclusive: Bool { !wasEmpty && badInputs.isEmpty }

  package func fails(_ severity: Diagnostic.Severity) -> Bool {
    failOn.map { severity >= $0 } ?? false
  }

  package var hasPassed: Bool {
    isConclusive && !openDiagnostics.contains { fails($0.severity) }
      && !report.unreadable.contains { fails(severity(of: $0)) }
  }
}
