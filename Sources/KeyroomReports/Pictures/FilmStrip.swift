import Keyroom

/// The picture of a replay: one frame for each event. A long replay keeps its first frames and its last.
package struct FilmStrip {
  private struct Frame {
    let number: Int
    let event: ReplayEvent
    let step: ReplayStep
    let transition: Transition
  }

  private var frames: [Frame] = []

  private static var mostFrames: Int { 24 }
  private static var frameWidth: Double { 190 }
  private static var columns: Int { 6 }

  package init() {}

  package var lastTransition: Transition? { frames.last?.transition }

  package mutating func add(_ event: ReplayEvent, _ step: ReplayStep, _ transition: Transition) {
    let number = (frames.last?.number ?? 0) + 1
    if frames.count == Self.mostFrames { frames.removeLast() }
    frames.append(Frame(number: number, event: event, step: step, transition: transition))
  }

  package func picture(warnings: [Warning], within limits: InputLimits) throws(InputError) -> Picture {
    let count = frames.last?.number ?? 0
    let width = Sheet.width(ofCells: min(max(frames.count, 2), Self.columns), each: Self.frameWidth)
    let title = "A replay of \(count) event\(count == 1 ? "" : "s")"
    var svg = Markup()
    var sheet = Sheet(top: svg.heading(title, "Each frame is the screen after its event.", width: width), width: width)
    var notes =
      count > frames.count ? ["Not shown: events \(frames.count) to \(count - 1). The JSON answer has them all."] : []
    var warnings = warnings
    for frame in frames {
      let drawing = try ScreenDrawing(
        frame.transition.after, fitting: Size(width: Self.frameWidth - 10, height: 320), mostViews: 100, within: limits)
      sheet.place(width: Self.frameWidth) { Self.draw(frame, drawing, at: $0, in: &svg) }
      if let note = drawing.omissionNote { notes.append("Frame \(frame.number): \(note)") }
      warnings += frame.step.answer.warnings.map { Warning($0.code, "Event \(frame.number): \($0.detail)") }
    }
    let height = svg.footnotes(notes + PictureWording.notes(on: warnings), from: sheet.bottom, width: width)
    let story = frames.map { "\($0.number). \($0.event.caption): \(Self.result(of: $0.step))." }
    return Picture(
      size: Size(width: width + 2 * Picture.margin, height: height), title: title,
      description: (story + notes).joined(separator: " "), content: svg)
  }

  private static func draw(_ frame: Frame, _ drawing: ScreenDrawing, at origin: Point, in svg: inout Markup) -> Double {
    func write(_ text: String, _ style: TextStyle, at y: Double) -> Double {
      svg.paragraph(text, at: Point(x: origin.x, y: y), width: frameWidth, style: style, lines: 1)
    }
    let corner = Point(x: origin.x, y: write("\(frame.number). \(frame.event.caption)", .label, at: origin.y) + 6)
    drawing.draw(at: corner, in: &svg)
    if case .tap(let point) = frame.event.kind {
      let tap = drawing.pixel(of: point)
      svg.shape(
        "circle",
        [
          "class": "tap", "cx": corner.x + tap.x, "cy": corner.y + tap.y, "r": 9, "fill": Tone.ink.colour,
          "fill-opacity": 0.35, "stroke": Palette.screen, "stroke-width": 2,
        ])
    }
    var y = write(result(of: frame.step), TextStyle(size: 13), at: corner.y + drawing.size.height + 8)
    let changes = Change.all(in: frame.transition).filter { !$0.isStill }
    for change in changes.prefix(3) { y = write(change.assignment, TextStyle(size: 13, tone: .change), at: y) }
    if changes.count > 3 { y = write("and \(changes.count - 3) more", .note, at: y) }
    guard let covered = frame.step.answer.visibility.first(where: { $0.after != .visible }) else { return y }
    return svg.remark(
      covered.after.badge, covered.after.words, covered.view, at: Point(x: origin.x, y: y + 4), width: frameWidth)
  }

  private static func result(of step: ReplayStep) -> String {
    switch step.action {
    case .focus: "Focuses \(quoted(step.focus ?? ""))"
    case .press: "Presses \(quoted(step.pressed ?? ""))"
    case .dismiss: "Dismisses the keyboard"
    case .none: PictureWording.keyboard(step.answer.keyboard)
    }
  }
}

extension ReplayEvent {
  fileprivate var caption: String {
    switch kind {
    case .notification(let posted):
      posted.name.map { "keyboard" + $0.rawValue.dropFirst("UIKeyboard".count).dropLast("Notification".count) }
        ?? "notification"
    case .focus(let id): id.map { "focus \(quoted($0))" } ?? "resign"
    case .caret(let rect): "caret to \(rect.x.readable), \(rect.y.readable)"
    case .tap(let point): "tap at \(point.x.readable), \(point.y.readable)"
    case .key(let key): "\(key.rawValue) key"
    case .scroll(let view, _, _): "scroll \(quoted(view))"
    case .layout: "new layout"
    case .drag(let top): "drag the keyboard to \(top.readable)"
    }
  }
}
