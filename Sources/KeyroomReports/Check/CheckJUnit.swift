import Keyroom
import KeyroomCheck

/// The check as JUnit XML: a suite for each scene, with a case for each diagnostic, or one that says how it was covered.
struct CheckJUnit: Reporter {
  let format = OutputFormat.junit

  private struct Subject: Hashable {
    let file: String
    let scene: String
  }

  func write(_ result: CheckResult, options: ReportOptions) throws(InputError) -> [UInt8] {
    var cases: [Subject: [JUnitDocument.Case]] = [:]
    var saidToLackVerdict: Set<Subject> = []
    for diagnostic in result.report.diagnostics {
      let message = diagnostic.explanation(options: options).joined(separator: "\n")
      try options.limits.spend(message.utf8.count)
      let subject = Subject(file: diagnostic.file, scene: diagnostic.scene)
      if diagnostic.rule == NotChecked.id { saidToLackVerdict.insert(subject) }
      cases[subject, default: []].append(
        .init(
          name: diagnostic.rule, line: diagnostic.line, outcome: outcome(of: diagnostic, in: result),
          message: "\(diagnostic.severity.rawValue)\(diagnostic.isAccepted ? " (accepted)" : ""): \(message)"))
    }
    for coverage in result.report.coverage {
      let (subject, isChecked) = (Subject(file: coverage.file, scene: coverage.scene), coverage.status == .checked)
      guard isChecked ? cases[subject] == nil : !saidToLackVerdict.contains(subject) else { continue }
      cases[subject, default: []].append(
        .init(
          name: "clear of the keyboard", line: coverage.line, outcome: isChecked ? nil : .skipped,
          message: coverage.reason ?? ""))
    }

    var document = JUnitDocument()
    document.suites = cases.sorted { ($0.key.file, $0.key.scene) < ($1.key.file, $1.key.scene) }.map {
      .init(scene: $0.key.scene, file: options.path(of: $0.key.file), cases: $0.value)
    }
    let notes = result.notes(options: options).map(\.detail).joined(separator: "\n")
    if !notes.isEmpty { document.suites.append(.init(scene: "notes", file: nil, cases: [], remark: notes)) }
    if let reason = result.whyNothingIsProved { document.addEmptyRun(because: reason) }
    return try document.bytes(within: options.limits)
  }

  /// It is `nil` for a case that passes. What was not seen never does.
  private func outcome(of diagnostic: Diagnostic, in result: CheckResult) -> JUnitDocument.Case.Outcome? {
    if diagnostic.isAccepted { return .skipped }
    if result.fails(diagnostic.severity) { return diagnostic.rule == Unreadable.id ? .error : .failure }
    return [Unreadable.id, NotChecked.id].contains(diagnostic.rule) ? .skipped : nil
  }
}
