import Keyroom
import KeyroomCheck
import KeyroomText

/// The answer of `POST /v1/audit`.
struct AuditJSON: Reporter {
  let format = OutputFormat.json

  func write(_ report: AuditReport, options: ReportOptions) throws(InputError) -> [UInt8] {
    let places = report.scenes.indices.flatMap { scene in report.scenes[scene].findings.indices.map { (scene, $0) } }
      .sorted { report.scenes[$0.0].findings[$0.1].isWorse(than: report.scenes[$1.0].findings[$1.1]) }
    return try JSONWriter.document(within: options.limits) { json in
      json.object("summary") { $0.summary(of: report) }
      json.objects("findings", places) { json, place in
        json.scene(report.scenes[place.0])
        json.members(of: report.scenes[place.0].findings[place.1])
      }
      json.array("warnings") { json in
        for warning in report.warnings { json.object { $0.members(of: warning) } }
        for audit in report.scenes {
          for warning in audit.warnings {
            json.object { json in
              json.members(of: warning)
              json.scene(audit)
            }
          }
        }
      }
      guard !report.failures.isEmpty else { return }
      json.objects("errors", report.failures) { json, failure in
        json.member("file", failure.file)
        json.member("detail", failure.error.faults.map(\.placedDetail).joined(separator: " "))
      }
    }
  }
}

extension JSONWriter {
  fileprivate mutating func summary(of report: AuditReport) {
    member("passed", report.hasPassed)
    member("strategy", report.strategy.name)
    member("scenes", report.scenes.count)
    member("fields", report.fieldCount)
    member("screens", report.screenCount)
    member("visible", report.count { $0.verdict == .visible })
    member("adjustable", report.count { $0.verdict == .adjustable })
    member("unknown", report.count { $0.verdict == .unknown })
    member("unreachable", report.count { $0.verdict == .unreachable })
    member("undismissable", report.count(where: \.isUndismissable))
    member("accepted", report.count(where: \.isAccepted))
    member("note", [report.whyNothingWasChecked, AuditReport.caveat].compactMap { $0 }.joined(separator: " "))
  }

  fileprivate mutating func scene(_ audit: SceneAudit) {
    if let file = audit.file { member("file", file) }
    member("scene", audit.scene.name)
  }

  fileprivate mutating func members(of finding: Finding) {
    member("device", finding.device)
    member("orientation", finding.orientation.rawValue)
    member("focus", finding.focus)
    member("view", finding.view)
    if let line = finding.line { member("line", line) }
    member("verdict", finding.verdict.rawValue)
    member("hiddenPoints", finding.hiddenPoints)
    member("estimated", finding.estimated)
    if let fix = finding.fix {
      object("fix") { json in
        json.member("strategy", fix.strategy.name)
        json.member("summary", fix.summary)
        json.member(adjustments: fix.adjustments)
      }
    } else {
      null("fix")
    }
    if let note = finding.note { member("note", note) }
    if finding.isUndismissable { member("undismissable", true) }
    if finding.isAccepted { member("accepted", true) }
  }
}
