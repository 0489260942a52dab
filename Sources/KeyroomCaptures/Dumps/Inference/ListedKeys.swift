import Keyroom

/// A keyboard whose parts are listed among other elements. They come after the app's, from the top down.
///
/// Labels are translated, so it goes by traits, by UIKit's identifiers, which are not, and by how the keys lie.
struct ListedKeys {
  private(set) var parts: [DumpElement] = []
  /// Where the suggestion bar should be, if the dump shows nothing but keys.
  private(set) var unlistedBar: Rect?
  let line: Int
  private let screen: Rect

  private static let keyIdentifiers: Set = ["delete", "space", "shift", "more", "emoji", "dictation"]
  /// Fewer could be an app's own row of buttons.
  private static var leastKeys: Int { 6 }
  private static var largestGap: Double { 12 }
  /// A bar of the keyboard spans this much of the screen's width.
  private static var leastBarShare: Double { 0.9 }

  /// It is `nil` if none of `siblings` are keys.
  init?(among siblings: [DumpElement], screen: Rect, fieldCount: Int) {
    let low = siblings.filter { $0.onScreen.y > screen.midY / 2 && !$0.type.isField }
    let emoji = Self.emojiKeys(among: low)
    let keys = emoji.isEmpty ? Self.keys(among: low, screen: screen, hasField: fieldCount > 0) : emoji
    guard let first = keys.first, let start = siblings.firstIndex(where: { $0 === first }) else { return nil }
    self.screen = screen
    line = first.line
    let top = keys.reduce(first.onScreen.y) { min($0, $1.onScreen.y) }
    let before = siblings[..<start].reversed()
    let bars =
      emoji.isEmpty ? suggestions(in: before, above: top) : emojiHeader(in: before, above: top, fieldCount: fieldCount)
    parts = bars + siblings[start...].filter { $0.onScreen.midY > top && !$0.type.isField }
    let hasLetters = keys.contains { $0.isOneCharacter && $0.label?.first?.isLetter == true }
    if hasLetters, parts.allSatisfy({ $0.onScreen.y >= top }) { unlistedBar = usualBar(above: top) }
  }

  /// Keys differ from an app's own buttons in that they touch each other, from one side of the screen to the other.
  private static func keys(among elements: [DumpElement], screen: Rect, hasField: Bool) -> [DumpElement] {
    let withTrait = elements.filter(\.hasKeyTrait)
    if withTrait.count >= leastKeys, hasField || withTrait.contains(where: isSystemKey) { return withTrait }
    // The app's own rows come first, and may be under the keys. The keys start with a row that has a character.
    let rows = elements.touchingRows.tallestStack(gap: largestGap).drop { row in
      !row.contains(where: \.isOneCharacter) || row.isSuggestionBar
    }
    let keys = Array(rows.joined())
    guard keys.count(where: \.isOneCharacter) >= leastKeys, hasField || elements.contains(where: isSystemKey),
      keys.span > screen.width * UIKitMetrics.leastDockedShare
    else { return [] }
    return keys
  }

  private static func isSystemKey(_ element: DumpElement) -> Bool { keyIdentifiers.contains(element.identifier ?? "") }

  /// Emoji lie apart, alone or in a group, and the delete key follows them.
  private static func emojiKeys(among elements: [DumpElement]) -> [DumpElement] {
    guard let delete = elements.lastIndex(where: { $0.identifier == "delete" }) else { return [] }
    let holdsEmoji = { (element: DumpElement) in element.isEmoji || element.children.contains(where: \.isEmoji) }
    let run = elements[..<delete].reversed().drop { !holdsEmoji($0) }.prefix(while: holdsEmoji).reversed()
    let count = run.reduce(0) { $0 + max(1, $1.children.count) }
    let isJustBefore = run.last.map { last in elements[..<delete].suffix(leastKeys).contains { $0 === last } } == true
    return count >= leastKeys && isJustBefore ? Array(run) : []
  }

  /// A row of cells that are no buttons, right on the keys and as wide as the screen.
  private func suggestions(in before: some Sequence<DumpElement>, above top: Double) -> [DumpElement] {
    let row = before.prefix { cell in
      !cell.type.isControl && cell.type != .bar && abs(top - cell.onScreen.maxY) <= Self.largestGap
        && UIKitMetrics.suggestionBarHeights.contains(cell.onScreen.height)
        && !cell.holdsField
    }
    return row.span >= screen.width * Self.leastBarShare ? row : []
  }

  /// The headings over the emoji, and the keyboard's own search field over those.
  private func emojiHeader(in before: some Sequence<DumpElement>, above gridTop: Double, fieldCount: Int)
    -> [DumpElement]
  {
    var header: [DumpElement] = []
    var top = gridTop
    for element in before {
      let frame = element.onScreen
      guard frame.midY < gridTop, frame.maxY >= top - Self.largestGap else { break }
      let isSearch = element.type.isField && fieldCount > 1 && frame.width >= screen.width * Self.leastBarShare
      if isSearch { return header + [element] }
      guard element.type == .label else { break }
      header.append(element)
      top = min(top, frame.y)
    }
    return header
  }

  /// An iPad's bar is always there, and its height differs from model to model, so the catalogue places it.
  private func usualBar(above keysTop: Double) -> Rect {
    var top = keysTop - UIKitMetrics.marginAboveKeys - UIKitMetrics.suggestionBarHeight
    if let (device, orientation) = Device.matching(screen: screen.size), device.idiom == .pad {
      let listed = screen.maxY - device.keyboardHeight(.default, in: orientation, suggestions: true).value
      if abs(listed - top) < UIKitMetrics.suggestionBarHeight { top = listed }
    }
    return Rect(x: screen.x, y: top, width: screen.width, height: keysTop - top)
  }
}
