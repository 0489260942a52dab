/// A user's text as a message quotes it, cut short so that a huge value is not sent back whole.
package func quoted(_ text: String) -> String {
  let start = text.unicodeScalars.prefix(60)
  return "\"\(Substring(start))\(start.endIndex == text.endIndex ? "" : "…")\""
}

/// Such as `a, b and 3 more`. Only the items that are named are described.
package func firstFew<Item>(of items: [Item], most: Int = 20, describe: (Item) -> String) -> String {
  items.prefix(most).map(describe).joined(separator: ", ")
    + (items.count > most ? " and \(items.count - most) more" : "")
}

extension Double {
  /// The number as people read it: `260` or `445.33`.
  package var readable: String {
    guard abs(self) < 1e15 else { return description }
    let rounded = (self * 100).rounded() / 100
    return rounded == rounded.rounded() ? String(Int64(rounded)) : rounded.description
  }
}
