import Keyroom
import KeyroomLayout
import KeyroomText

/// Interface Builder's ways of writing values.
extension XMLElement {
  /// The child that holds the property `key`.
  func property(_ key: String) -> XMLElement? {
    firstChild { $0["key"] == key }
  }

  /// The children of the child called `name`.
  func list(_ name: String) -> [XMLElement] {
    child(named: name)?.children ?? []
  }

  func flag(_ name: String) -> Bool? {
    self[name].map { $0 == "YES" }
  }

  /// Long texts are written as a child, and short ones as an attribute.
  func string(_ name: String) -> String? {
    self[name] ?? property(name).flatMap { $0.name == "nil" ? nil : $0.text }
  }

  /// ``NumberCheck`` has refused the file if one of these is no number.
  func number(_ name: String) -> Double? {
    (self[name] ?? property(name)?["value"]).flatMap(NumberCheck.length)
  }

  var rect: Rect {
    Rect(
      x: number("x") ?? 0, y: number("y") ?? 0, width: max(0, number("width") ?? 0),
      height: max(0, number("height") ?? 0))
  }

  /// Insets in any of their three spellings.
  var insets: Insets {
    Insets(
      top: number("top") ?? number("minY") ?? 0, left: number("left") ?? number("leading") ?? number("minX") ?? 0,
      bottom: number("bottom") ?? number("maxY") ?? 0,
      right: number("right") ?? number("trailing") ?? number("maxX") ?? 0)
  }

  var isController: Bool { name.hasSuffix("Controller") }
  var isGesture: Bool { name.hasSuffix("estureRecognizer") }
  var isStoryboardReference: Bool { name == "viewControllerPlaceholder" }
  var isCell: Bool { name.hasSuffix("Cell") || name == "collectionReusableView" }
}

extension ResizingMask {
  init(_ element: XMLElement?) {
    let names = ["flexibleMinX", "widthSizable", "flexibleMaxX", "flexibleMinY", "heightSizable", "flexibleMaxY"]
    self.init(names.map { element?.flag($0) == true })
  }
}

/// Refuses a file in which a figure that layout depends on is no number, so that none is silently taken as zero.
enum NumberCheck {
  static func length(_ text: String) -> Double? {
    var text = text
    return text.withUTF8(DecimalNumber.parse).flatMap { abs($0) <= InputLimits.largestLength ? $0 : nil }
  }

  /// A multiplier is a number, a ratio or a percentage: `0.5`, `16:9`, `2/3`, `45%`.
  static func multiplier(_ text: String) -> Double? {
    let ratio = text.hasSuffix("%") ? text.dropLast() + ":100" : text
    let parts = ratio.utf8.split(omittingEmptySubsequences: false) { $0 == ":" || $0 == "/" }
      .map { length(String(decoding: $0.filter { $0 != .space }, as: UTF8.self)) }
    guard parts.count <= 2, let above = parts[0], let below = parts.count == 2 ? parts[1] : 1 else { return nil }
    return abs(above / below) <= InputLimits.largestLength ? above / below : nil
  }

  static func run(on root: XMLElement) throws(InputError) {
    for element in root.descendants {
      for name in numericAttributes(of: element) {
        guard let text = element[name], (name == "multiplier" ? multiplier(text) : length(text)) == nil else {
          continue
        }
        throw .meaning(
          "The \(name) of this \(element.name) is \(quoted(text)). Expected a number within a billion of zero.",
          line: element.line)
      }
    }
  }

  private static func numericAttributes(of element: XMLElement) -> [String] {
    switch element.name {
    case "rect": element["key"] == "frame" ? ["x", "y", "width", "height"] : []
    case "constraint", "variation": ["constant", "priority", "multiplier", "spacing"]
    case "stackView": ["spacing"]
    case "edgeInsets", "directionalEdgeInsets": ["top", "left", "leading", "bottom", "right", "trailing"]
    default: []
    }
  }
}
