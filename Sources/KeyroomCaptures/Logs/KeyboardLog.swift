import Keyroom
import KeyroomText

/// Reads the keyboard notifications out of pasted console text.
///
/// It takes three passes, each linear. ``PasteCleaner`` undoes what pasting did to the text, ``LogScanner`` finds names
/// and keys with their values, and ``LogAssembler`` decides which of those belong to one notification. A log with no
/// notification goes to ``MeasureScanner``, for the heights, sizes and rects that apps print instead.
/// ``BareHides`` adds the hides that have no figure.
package enum KeyboardLog {
  package struct Entry: Equatable, Sendable {
    /// If its `frameEnd` is `nil`, its `preset` has a height, or it is a hide, or a warning with the same line says why.
    package var notification: KeyboardNotification
    /// The line where it starts, from 1.
    package var line: Int
  }

  package struct Contents: Equatable, Sendable {
    /// In the order of the log. There is at least one.
    package var entries: [Entry] = []
    package var warnings: [Warning] = []
  }

  /// Reads `utf8`, which is valid UTF-8 with no byte order mark.
  package static func read(_ utf8: [UInt8], limits: InputLimits) throws(InputError) -> Contents {
    let text = try LogText(utf8, limits: limits)
    var scanner = LogScanner(text, limits: limits)
    var assembler = LogAssembler(text, limits: limits)
    // The stray numbers of a damaged notification are no measures.
    var hasNotificationKey = false
    while let mark = try scanner.next() {
      if case .field(let field) = mark.kind, field.belongsToWholeNotification { hasNotificationKey = true }
      try assembler.add(mark)
    }
    let report = try assembler.finish()
    let measured = hasNotificationKey || report.hasFrameKey ? nil : try MeasureScanner.read(text, limits: limits)
    var contents = measured ?? report.contents
    // With its shows lost for want of figures, a log would pass for one in which the keyboard never came up.
    if !contents.entries.isEmpty || !(0..<text.count).contains(where: { text.has("show", at: $0) }) {
      contents.entries = try BareHides.merged(into: contents.entries, from: text, limits: limits)
    }
    guard contents.entries.isEmpty else { return contents }
    let expected =
      "No keyboard notification was found. Expected a printed notification or its userInfo, as in "
      + "UIKeyboardFrameEndUserInfoKey = \"NSRect: {{0, 407}, {375, 260}}\", a React Native event with endCoordinates, "
      + "or a height, size or rect after the word keyboard, as in keyboardHeight: 336."
    throw .meaning(([expected] + report.contents.warnings.map(\.detail)).joined(separator: " "))
  }
}
