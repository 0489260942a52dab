import Keyroom
import KeyroomCheck

/// The audit as one page: each finding with its picture and its fix, then the grid.
struct AuditHTML: Reporter {
  let format = OutputFormat.html

  private var mostPictures: Int { 20 }

  func write(_ report: AuditReport, options: ReportOptions) throws(InputError) -> [UInt8] {
    let limits = options.limits
    return try ReportPage.bytes(title: "Keyboard audit", within: limits) { page throws(InputError) in
      page.element("h1", text: "Keyboard audit: \(report.hasPassed ? "passed" : "failed")")
      page.element("p", text: report.whyNothingWasChecked ?? report.tally)
      page.element("p", ["class": "muted"], text: "\(AuditReport.caveat) \(report.assumption)")
      try page.list("Files that could not be read", report.failures.flatMap(\.lines), within: limits)

      let groups = report.groups
      for (index, group) in groups.prefix(ReportPage.mostEntries).enumerated() {
        if index == mostPictures { page.element("p", text: "Only the \(mostPictures) worst findings have pictures.") }
        try page.element("section") { page throws(InputError) in
          try explain(group, draws: index < mostPictures, within: limits, in: &page)
        }
        try page.pay(within: limits)
      }
      if let note = PictureWording.omission(of: groups.count - ReportPage.mostEntries, "findings") {
        page.element("p", text: note)
      }

      if report.screenCount > 0 {
        let grid = try AuditGrid.picture(of: report, within: limits)
        page.element("details") { page in
          page.element("summary", text: "Every device")
          page.element("figure") { $0.append(grid.markup) }
        }
      }
      let ofScenes = report.scenes.flatMap { audit in
        audit.warnings.map { "\(quoted(audit.scene.name)): \($0.detail)" }
      }
      try page.list("Warnings", report.warnings.map(\.detail) + ofScenes, within: limits)
    }
  }

  private func explain(_ group: AuditReport.Group, draws: Bool, within limits: InputLimits, in page: inout Markup)
    throws(InputError)
  {
    page.element("h2") { page in
      page.element("span", ["class": "verdict \(group.severity.rawValue)"], text: group.kind)
      page.element("bdi", text: quoted(group.worst.view))
      page.element("span", ["class": "muted"], text: "in")
      page.element("bdi", text: quoted(group.audit.scene.name))
      if group.worst.isAccepted { page.element("span", ["class": "muted"], text: "(accepted by the baseline)") }
    }
    if let place = group.place { page.element("p") { $0.element("code", text: place) } }
    page.element("p", text: group.problem)
    if let remedy = group.remedy { page.element("p") { $0.element("strong", text: remedy) } }
    // The same screen as the remedy speaks of.
    let shown = group.findings.first { $0.fix != nil } ?? group.worst
    if draws, !group.isAboutDismissal, shown.verdict != .unknown,
      let transition = try group.audit.transition(for: shown)
    {
      let picture = try BeforeAndAfter.picture(of: transition, within: limits)
      page.element("figure") { $0.append(picture.markup) }
    }
    page.element("p", ["class": "muted"], text: "Screens: \(group.screens(naming: 100)).")
  }
}
