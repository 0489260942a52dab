import Keyroom
import KeyroomCheck
import KeyroomProjects
import KeyroomText

/// The check for a terminal. Its diagnostics fit on one screen unless everything is asked for.
struct CheckTable: Reporter {
  let format = OutputFormat.table

  private var mostRows: Int { 8 }
  private var mostScenes: Int { 3 }
  /// With no more diagnostics than this, each is explained and no list is needed. With more, the first one is.
  private var fewDiagnostics: Int { 2 }

  func write(_ result: CheckResult, options: ReportOptions) throws(InputError) -> [UInt8] {
    var text = ReportText(within: options.limits)
    let open = result.openDiagnostics.filter { !$0.repeatsCoverage }
    let isFew = open.count <= fewDiagnostics
    if !isFew { try list(open, showsAll: options.showsAll, in: &text) }
    for diagnostic in open.prefix(options.showsAll || isFew ? .max : 1) {
      try explain(diagnostic, options: options, in: &text)
    }
    if !isFew, !options.showsAll {
      try text.add(["--all explains every one, and --format html draws them.", ""])
      // A row has no room for a file's path, or for what is wrong with it.
      for found in open.dropFirst() where found.rule == Unreadable.id {
        try text.add(wrapping: "\(options.place(found.file, found.line)): \(found.message)", indent: "  ", hangs: true)
      }
    }
    if options.showsAll { try listCoverage(result.report.coverage, in: &text) }

    let isOfOneCapture = Set(result.report.clearances.map(\.file)).count == 1
    for clearance in result.report.clearances {
      try text.add((isOfOneCapture ? "" : options.path(of: clearance.file) + ": ") + clearance.sentence)
    }
    let unchecked = result.openDiagnostics.filter(\.repeatsCoverage).map(\.scene)
    if !unchecked.isEmpty, !options.showsAll {
      let line = "\(NotChecked.id): \(listed(unchecked, most: mostScenes)). --all says why."
      try text.add(wrapping: line, indent: "  ", hangs: true)
    }
    for remark in result.remarks(options: options) {
      try text.add(wrapping: "Note: " + remark, indent: "  ", hangs: true)
    }
    try text.add(wrapping: result.verdict)
    if result.whyNothingWasChecked == nil { try text.add(result.coverageTally) }
    if let advice = result.coverageAdvice { try text.add(wrapping: advice) }
    return text.bytes
  }

  private func list(_ diagnostics: [Diagnostic], showsAll: Bool, in text: inout ReportText) throws(InputError) {
    let rows = diagnostics.prefix(showsAll ? .max : mostRows).map {
      [$0.severity.rawValue, $0.rule, $0.scene.cut(to: 28), ($0.view ?? "-").cut(to: 18)]
    }
    try text.add(TextTable.lines([["SEVERITY", "RULE", "SCENE", "VIEW"]] + rows))
    if diagnostics.count > rows.count { try text.add(more(diagnostics.count - rows.count)) }
    try text.add()
  }

  private func explain(_ diagnostic: Diagnostic, options: ReportOptions, in text: inout ReportText) throws(InputError) {
    let place = options.place(diagnostic.file, diagnostic.line)
    try text.add("\(place): \(diagnostic.severity.rawValue): \(diagnostic.rule) in \(diagnostic.scene)")
    for line in diagnostic.explanation(options: options, namingScreens: options.showsAll ? .max : 2) {
      try text.add(wrapping: line, indent: "  ")
    }
    try text.add()
  }

  private func listCoverage(_ coverage: [Coverage], in text: inout ReportText) throws(InputError) {
    guard !coverage.isEmpty else { return }
    let rows = coverage.map { [$0.status.rawValue, $0.scene.cut(to: 40), $0.handling.rawValue, $0.reason ?? "-"] }
    try text.add(TextTable.lines([["COVERAGE", "SCENE", "HANDLING", "REASON"]] + rows) + [""])
  }

  private func more(_ count: Int) -> String {
    "... and \(count) more. --all lists them."
  }
}
