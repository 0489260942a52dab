import Keyroom
import KeyroomCheck

/// The picture of an audit: for each scene, the worst finding on each device, before any fix.
struct AuditGrid: Reporter {
  let format = OutputFormat.svg

  /// A large audit shares its cells among its worst scenes, and gives each scene's to its worst screens.
  private static var mostCells: Int { 120 }
  private static var mostScenes: Int { 20 }
  private static var cellWidth: Double { 148 }
  private static var columns: Int { 6 }

  func write(_ report: AuditReport, options: ReportOptions) throws(InputError) -> [UInt8] {
    try Self.picture(of: report, within: options.limits).bytes(within: options.limits)
  }

  static func picture(of report: AuditReport, within limits: InputLimits) throws(InputError) -> Picture {
    let scenes = report.scenes.map { (audit: $0, findings: worstOnEachScreen(of: $0)) }.filter { !$0.findings.isEmpty }
      .map { (audit: $0.audit, findings: $0.findings, ranked: $0.findings.sorted { $0.isWorse(than: $1) }) }
      .sorted { $0.ranked[0].isWorse(than: $1.ranked[0]) }
    let share = mostCells / max(1, min(scenes.count, mostScenes))
    let widest = scenes.map(\.findings.count).max() ?? 0
    let width = Sheet.width(ofCells: min(max(widest, 4), columns), each: cellWidth)

    var svg = Markup()
    let summary = report.whyNothingWasChecked ?? report.tally
    var bottom = svg.heading("Keyboard audit", "\(summary) \(report.assumption)", width: width) - 24
    for (audit, findings, ranked) in scenes.prefix(mostScenes) {
      let chosen = Set(ranked.prefix(share).map(\.screenName))
      let cut = findings.count > share ? ": the worst \(share) of \(findings.count) screens" : ""
      let name = [audit.file, quoted(audit.scene.name)].compactMap { $0 }.joined(separator: ", ")
      let top = svg.paragraph(
        name + cut, at: Point(x: Picture.margin, y: bottom + 24), width: width, style: TextStyle(size: 16, isBold: true)
      )
      var sheet = Sheet(top: top + 8, width: width)
      for orientation in Orientation.allCases {
        for finding in findings where finding.orientation == orientation && chosen.contains(finding.screenName) {
          let drawing = try audit.transition(for: finding).map { transition throws(InputError) in
            try ScreenDrawing(
              transition.before, fitting: Size(width: cellWidth - 6, height: 170), mostViews: 40, within: limits)
          }
          sheet.place(width: cellWidth) { draw(finding, of: audit.scene.name, as: drawing, at: $0, in: &svg) }
          try svg.pay(within: limits)
        }
        sheet.endRow()
      }
      bottom = sheet.bottom
    }
    let failures = report.failures.isEmpty ? nil : "Files that could not be read: \(report.failures.count)."
    let notes = [PictureWording.omission(of: scenes.count - mostScenes, "scenes"), failures, AuditReport.caveat]
    let height = svg.footnotes(notes.compactMap { $0 }, from: bottom, width: width)
    return Picture(
      size: Size(width: width + 2 * Picture.margin, height: height), title: "Keyboard audit", description: summary,
      content: svg)
  }

  /// In the audit's own order, which runs from small screens to large.
  private static func worstOnEachScreen(of audit: SceneAudit) -> [Finding] {
    var (worst, places) = ([Finding](), [String: Int]())
    for finding in audit.findings {
      guard let place = places[finding.screenName] else {
        places[finding.screenName] = worst.count
        worst.append(finding)
        continue
      }
      if finding.isWorse(than: worst[place]) { worst[place] = finding }
    }
    return worst
  }

  private static func draw(
    _ finding: Finding, of scene: String, as drawing: ScreenDrawing?, at origin: Point, in svg: inout Markup
  ) -> Double {
    var y = origin.y
    svg.element("g", ["class": "finding", "data-scene": scene.asReference, "data-screen": finding.screenName]) { svg in
      if let drawing {
        // The devices of a row stand on one line.
        y += max(drawing.size.height, finding.orientation == .portrait ? 176 : 114)
        drawing.draw(at: Point(x: origin.x, y: y - drawing.size.height), in: &svg)
        y += 6
      }
      y = svg.paragraph(
        finding.device, at: Point(x: origin.x, y: y), width: cellWidth + 12, style: TextStyle(size: 12), lines: 1)
      let loss = finding.hiddenPoints > tolerance ? "\(finding.hiddenPoints.rounded().readable) pt of " : ""
      let isOnlyUndismissable = finding.isUndismissable && finding.verdict == .visible
      y = svg.remark(
        finding.isAccepted ? .dash : finding.severity.badge,
        finding.isAccepted ? "accepted" : isOnlyUndismissable ? "undismissable" : finding.verdict.rawValue,
        finding.severity == .visible ? nil : loss + finding.view, at: Point(x: origin.x, y: y + 2),
        width: cellWidth + 12)
    }
    return y
  }
}

extension Finding.Verdict {
  fileprivate var badge: Badge {
    switch self {
    case .visible: .tick
    case .adjustable: .exclamation
    case .unknown: .question
    case .unreachable: .cross
    }
  }
}
