import Keyroom
import KeyroomCheck

/// The audit as annotations on a pull request's lines. Files that could not be read come first.
struct AuditAnnotations: Reporter {
  let format = OutputFormat.github

  func write(_ report: AuditReport, options: ReportOptions) throws(InputError) -> [UInt8] {
    var commands = WorkflowCommands(checkedNothing: report.whyNothingWasChecked != nil, within: options.limits)
    for failure in report.failures { try commands.add(.error, unreadable: failure.file, failure.error) }
    for group in report.groups where !group.worst.isAccepted {
      try commands.add(
        report.fails(group.severity) ? .error : .warning, file: group.audit.file, line: group.line,
        title: "\(group.worst.view) in \(group.audit.scene.name) is \(group.kind)", message: group.paragraph)
    }
    let summary = [report.whyNothingWasChecked ?? report.tally] + report.omissions + [AuditReport.caveat]
    return try commands.finish(summary: summary.joined(separator: " "))
  }
}
