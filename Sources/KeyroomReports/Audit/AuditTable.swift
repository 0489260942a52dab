import Keyroom
import KeyroomCheck
import KeyroomText

/// The audit for a terminal: the worst first, with the devices that share a finding grouped.
struct AuditTable: Reporter {
  let format = OutputFormat.table

  /// How many groups are explained in full, and how many are listed in all, unless every one is asked for.
  private var explained: Int { 3 }
  private var listed: Int { 12 }
  private var listedWarnings: Int { 2 }

  func write(_ report: AuditReport, options: ReportOptions) throws(InputError) -> [UInt8] {
    let showsAll = options.showsAll
    let groups = report.groups.filter { !$0.worst.isAccepted }
    let shown = showsAll ? groups[...] : groups.prefix(listed)
    var text = ReportText(within: options.limits)
    if !shown.isEmpty {
      let rows = shown.map { group in
        [
          group.kind, group.audit.scene.name.cut(to: 30), group.worst.view.cut(to: 24),
          group.isAboutDismissal || group.severity == .unknown
            ? "-" : "\(group.worst.hiddenPoints.rounded().readable) pt",
          group.screens(naming: showsAll ? 100 : 3),
        ]
      }
      try text.add(TextTable.lines([["VERDICT", "SCENE", "VIEW", "HIDDEN", "SCREENS"]] + rows))
      if groups.count > shown.count { try text.add("... and \(groups.count - shown.count) more. --all lists them.") }
      try text.add()
    }
    for group in showsAll ? shown : shown.prefix(explained) {
      let heading = "\(quoted(group.worst.view)) in \(group.audit.scene.name) is \(group.kind)."
      try text.add([group.place, heading].compactMap { $0 }.joined(separator: ": "))
      try text.add([group.problem, group.remedy].compactMap { $0.map { "  " + $0 } } + [""])
    }
    let failsOnlyTurned = groups.contains { report.fails($0.severity) && $0.worst.orientation == .landscape }
    if failsOnlyTurned && report.count(where: { $0.orientation == .portrait }) > 0 {
      try text.add("Some fail only in landscape. If the app never turns, add --orientations portrait.")
    }
    try text.add(warnings(of: report, showsAll: showsAll))
    try text.add(report.failures.flatMap(\.lines).map { "error: " + $0 })
    try text.add([report.whyNothingWasChecked ?? report.tally, AuditReport.caveat, report.assumption])
    return text.bytes
  }

  private func warnings(of report: AuditReport, showsAll: Bool) -> [String] {
    let all =
      report.warnings.map { "warning: \($0.detail)" }
      + report.scenes.flatMap { audit in audit.warnings.map { "warning: \(audit.scene.name): \($0.detail)" } }
    guard !showsAll, all.count > listedWarnings else { return all }
    return report.omissions + ["\(all.count) warnings tell what was inferred or left out. --all lists them."]
  }
}
