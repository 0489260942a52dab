import Keyroom
import KeyroomCheck

/// The picture of a check: the worst screen of each diagnostic, and each capture that has none.
struct CheckPicture: Reporter {
  let format = OutputFormat.svg

  private var mostPanels: Int { 12 }
  private var columns: Int { 3 }
  /// It holds any upright phone, so that the pictures of a page line up.
  private static var sharedWidth: Double { 380 }
  /// How many diagnostics of one report get a picture of their own.
  static var mostPictures: Int { 60 }

  func write(_ result: CheckResult, options: ReportOptions) throws(InputError) -> [UInt8] {
    let failed = result.openDiagnostics.compactMap { diagnostic in
      diagnostic.picture.map { (heading: "\(diagnostic.rule) in \(diagnostic.scene)", snapshot: $0) }
    }
    let all = failed + result.capturesWithoutDiagnostics.map { (heading: $0.file, snapshot: $0.snapshot) }
    let panels = try all.prefix(mostPanels).map { entry throws(InputError) in
      try Self.panel(entry.heading, entry.snapshot, within: options.limits)
    }
    let cellWidth = panels.map(\.width).max() ?? 0
    let width = max(Picture.leastWidth, Sheet.width(ofCells: min(panels.count, columns), each: cellWidth))

    var svg = Markup()
    var sheet = Sheet(top: svg.heading("Keyboard check", result.verdict, width: width), width: width)
    for panel in panels {
      sheet.place(width: cellWidth) { panel.draw(at: $0, in: &svg) }
      try svg.pay(within: options.limits)
    }
    let notes =
      result.report.clearances.prefix(PictureWording.mostViews).map(\.sentence)
      + [PictureWording.omission(of: all.count - panels.count, "screens")].compactMap { $0 }
    let height = svg.footnotes(notes, from: sheet.bottom, width: width)
    let messages = result.openDiagnostics.prefix(mostPanels).map(\.message)
    return try Picture(
      size: Size(width: width + 2 * Picture.margin, height: height), title: "Keyboard check",
      description: ([result.verdict] + messages + notes).joined(separator: " "), content: svg
    ).bytes(within: options.limits)
  }

  /// A picture for each of the first diagnostics that have a screen to show, by their places in the report.
  static func pictures(of result: CheckResult, within limits: InputLimits) throws(InputError) -> [Int: Markup] {
    var pictures: [Int: Markup] = [:]
    for (place, diagnostic) in result.report.diagnostics.enumerated() where pictures.count < mostPictures {
      guard let snapshot = diagnostic.picture, !diagnostic.isAccepted else { continue }
      pictures[place] = try picture(of: snapshot, description: diagnostic.message, within: limits)
    }
    return pictures
  }

  static func picture(of snapshot: Snapshot, description: String, within limits: InputLimits) throws(InputError)
    -> Markup
  {
    let size = "\(snapshot.screen.width.readable) × \(snapshot.screen.height.readable) points"
    let panel = try panel(snapshot.device.flatMap(Device.named)?.name ?? size, snapshot, within: limits)
    var content = Markup()
    let bottom = panel.draw(at: Point(x: Picture.margin, y: Picture.margin / 2), in: &content)
    var svg = Picture(
      size: Size(width: max(panel.width, sharedWidth) + 2 * Picture.margin, height: bottom + Picture.margin),
      title: PictureWording.setting(of: snapshot), description: description, content: content
    ).markup
    try svg.pay(within: limits)
    return svg
  }

  private static func panel(_ heading: String, _ snapshot: Snapshot, within limits: InputLimits) throws(InputError)
    -> Panel
  {
    Panel(
      heading: heading, drawing: try ScreenDrawing(snapshot, fitting: Size(width: 340, height: 340), within: limits))
  }
}

extension CheckResult {
  var capturesWithoutDiagnostics: [(file: String, snapshot: Snapshot)] {
    let drawn = Set(openDiagnostics.filter { $0.picture != nil }.map(\.file))
    return report.pictures.filter { !drawn.contains($0.file) }
  }
}
