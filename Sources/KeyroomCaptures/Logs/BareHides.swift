import Keyroom
import KeyroomText

/// Finds the lines that say only that the keyboard hides. A hide needs no figure, and Capacitor's has none to print.
enum BareHides {
  private static let pastForms: [LogWord] = ["hidden", "closed", "dismissed"]
  private static let endings: [LogWord] = [
    "called", "fired", "event", "received", "null", "undefined", "nil", "{}", "()",
  ]
  /// Source code names a hide too.
  private static let codeMarks = Array("(.=@".utf8)
  private static var workPerAttempt: Int { 100 }

  /// `entries` with the bare hides among them, in the order of their lines.
  static func merged(into entries: [KeyboardLog.Entry], from text: LogText, limits: InputLimits) throws(InputError)
    -> [KeyboardLog.Entry]
  {
    try limits.spend(text.count)
    var merged: [KeyboardLog.Entry] = []
    var rest = entries[...]
    var followsPrintedHide = false
    for index in 0..<text.count where text.has("keyboard", at: index) {
      try limits.spend(workPerAttempt)
      guard let name = hide(in: text, at: index) else { continue }
      let line = text.line(at: index)
      while let entry = rest.first, entry.line <= line {
        merged.append(rest.removeFirst())
        followsPrintedHide = entry.notification.name?.isHide == true
      }
      // Beside a hide that is printed in full, the line is its caption.
      guard merged.last?.line != line, !followsPrintedHide, rest.first?.notification.name?.isHide != true else {
        continue
      }
      try limits.spend(InputLimits.workPerEntry)
      merged.append(KeyboardLog.Entry(notification: KeyboardNotification(name: name), line: line))
    }
    return merged + rest
  }

  private static func hide(in text: LogText, at index: Int) -> KeyboardNotification.Name? {
    let start = text.start(of: "ui", before: index) ?? text.start(of: "on", before: index) ?? index
    let startsLine = text.gap(before: start).contains(.lineBreak)
    guard text.startsWord(at: start), startsLine || !codeMarks.contains(text[start - 1]),
      text.plainWordCount(before: start) < LogText.wordsInSentence, !text.has("func", before: start)
    else { return nil }

    let afterWord = index + "keyboard".utf8.count
    var (name, end) = (KeyboardNotification.Name.willHide, afterWord)
    if let mention = NameMention.prefixed(in: text, at: index), let mentioned = mention.name {
      (name, end) = (mentioned, mention.range.upperBound)
    } else if let past = text.end(ofAny: pastForms, at: text.end(ofAny: ["is", "was"], at: afterWord) ?? afterWord) {
      (name, end) = (.didHide, past)
    } else {
      end = text.end(of: "hide", at: afterWord) ?? afterWord
    }
    guard name.isHide, end > afterWord else { return nil }
    let isOver = { (place: Int) in place >= text.count || text.gap(before: place).contains(.lineBreak) }
    for _ in 0..<3 where !isOver(end) {
      end = text.end(ofAny: endings, at: end) ?? (":!.]".utf8.contains(text[end]) ? end + 1 : end)
    }
    // Another thread's line can land among the keys of a dump, and says nothing of what came after that.
    let isInDump = text[end] == "}" || text.has("userinfokey", before: text.endOfWord(at: end))
    return isOver(end) && !isInDump ? name : nil
  }
}
