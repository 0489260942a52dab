import Keyroom
import KeyroomCheck

/// The audit as JUnit XML: a suite for each scene, and a case for each view that was checked.
struct AuditJUnit: Reporter {
  let format = OutputFormat.junit

  func write(_ report: AuditReport, options: ReportOptions) throws(InputError) -> [UInt8] {
    var document = JUnitDocument()
    for audit in report.scenes {
      let cases = try cases(of: audit, in: report, limits: options.limits)
      document.suites.append(.init(scene: audit.scene.name, file: audit.file, cases: cases, remark: AuditReport.caveat))
    }
    for failure in report.failures {
      let test = JUnitDocument.Case(
        name: "reading the file", outcome: .error, message: failure.lines.joined(separator: "\n"))
      document.suites.append(.init(scene: nil, file: failure.file, cases: [test]))
    }
    if let reason = report.whyNothingWasChecked { document.addEmptyRun(because: reason) }
    return try document.bytes(within: options.limits)
  }

  private func cases(
    of audit: SceneAudit, in report: AuditReport, limits: InputLimits
  ) throws(InputError) -> [JUnitDocument.Case] {
    let groups = Dictionary(grouping: AuditReport(strategy: report.strategy, scenes: [audit]).groups, by: \.worst.view)
    var seen: Set<String> = []
    return try audit.findings.filter { seen.insert($0.view).inserted }.map { finding throws(InputError) in
      let own = groups[finding.view] ?? []
      let fails = own.contains { !$0.worst.isAccepted && report.fails($0.severity) }
      let isSkipped = own.contains { $0.worst.isAccepted || $0.severity == .unknown }
      let message = own.map { "\($0.kind)\($0.worst.isAccepted ? " (accepted)" : ""): \($0.paragraph)" }
        .joined(separator: "\n")
      try limits.spend(message.utf8.count)
      return JUnitDocument.Case(
        name: finding.view, line: finding.line, outcome: fails ? .failure : isSkipped ? .skipped : nil, message: message
      )
    }
  }
}
