import Keyroom
import KeyroomCaptures
import KeyroomText

extension CheckReport {
  /// Checks each capture in a file that has the keyboard up. It throws if there is none, since that proves nothing.
  package init(capture bytes: [UInt8], file: String, options: CheckOptions) throws(InputError) {
    self.init()
    let imported = try LayoutImporter(documentFormats: []).read(TextEncoding.utf8(from: bytes), limits: options.limits)
    let captures = imported.scenes.compactMap { $0 as? Capture }
    for capture in captures {
      guard case .up(let keyboard) = capture.keyboard else { continue }
      add(try CaptureCheck.report(on: capture, keyboard: keyboard, file: file, options: options))
    }
    if coverage.isEmpty, let last = captures.last { throw .meaning(last.keyboardFault, line: last.line) }
    for capture in captures where capture.layout.keyboardFrame == nil {
      coverage.append(
        Coverage(
          scene: capture.name, file: file, line: capture.line, status: .unchecked, handling: .other,
          reason: capture.keyboardFault))
    }
    diagnostics += coverage.compactMap(NotChecked.diagnostic)
    judgedFiles = [file]
  }
}

extension Capture {
  fileprivate var keyboardFault: String {
    let advice = "In the Simulator, turn off I/O > Keyboard > Connect Hardware Keyboard."
    if case .barAlone(let height) = keyboard {
      return
        "The capture shows only the \(height.readable)-point bar of a hardware keyboard, so it proves nothing. \(advice)"
    }
    let isCutShort = layout.warnings.contains { $0.code == .truncatedDump }
    return "The capture shows no keyboard, so it proves nothing. " + (isCutShort ? "It is cut short. " : "")
      + "Tap the field, wait for the keyboard, and capture every window. \(advice)"
  }

  /// The field that `name` names, or else the one that the dump says has the focus.
  func focus(named name: String?) throws(InputError) -> ElementIndex {
    let omitted = "Some tools leave out a field that is covered or off the screen."
    guard let name else {
      if let focus = elements.firstIndex(where: \.isFocused) { return try placed(focus) }
      throw .meaning(
        "The capture does not say which field is being edited: name it as the focus. "
          + namesSentence(fieldsOnly: hasFields) + (hasFields ? "" : " \(omitted)"), line: line)
    }
    guard let named = try element(named: name, isFocus: true) else {
      throw .meaning(
        "The capture shows no view named \(quoted(name)) to be the focus. "
          + "\(namesSentence(like: name, fieldsOnly: hasFields)) \(omitted)", line: line)
    }
    return try placed(named)
  }

  private func placed(_ focus: ElementIndex) throws(InputError) -> ElementIndex {
    guard elements[focus].place == .unknown || elements[focus].place == .hidden else { return focus }
    throw .meaning(
      "The capture gives no place for the focus, \(quoted(name(of: focus) ?? "field")).", line: elements[focus].line)
  }

  func hasUnknownOffset(around element: ElementIndex) -> Bool {
    ancestors(of: element).contains { elements[$0].hasUnknownOffset }
  }

  /// Such as `iphone-17/portrait`, or its size if no known device has that.
  var screenName: String {
    let screen = layout.layout.screen
    let device = layout.layout.device ?? "\(screen.width.readable)x\(screen.height.readable)"
    return "\(device)/\(Orientation(of: screen).rawValue)"
  }

  func picture(keyboard: Rect, focus: ElementIndex, watching views: [ElementIndex], limits: InputLimits)
    throws(InputError) -> Snapshot
  {
    var shown = layout.layout
    shown.focus = elements[focus].id
    shown.keepVisible = views.filter { $0 != focus }.compactMap { elements[$0].id }
    let tree = try ViewTree(shown, limits: limits)
    var ignored: [Warning] = []
    let placement = try KeyboardNotification(name: .willShow, frameEnd: keyboard)
      .placement(in: tree, options: AdjustOptions(), warnings: &ignored)
    let picture = Snapshot(AdjustedScreen(tree, keyboard: placement, options: AdjustOptions()))
    // A snapshot is left empty once the budget has run out.
    try limits.spend(0)
    return picture
  }
}
