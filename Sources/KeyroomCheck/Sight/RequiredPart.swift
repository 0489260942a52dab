import Keyroom

/// The part of a view that must show for the view to count as in sight.
enum RequiredPart {
  case whole
  /// Any of a button is enough to tap, and its top is the last of it that a keyboard covers.
  case topEdge
  /// Where typing starts in an empty field.
  case firstLine(isTextView: Bool)
  /// For a tall field whose caret may be on any line: the highest line that is not lost at the top.
  case anyLine

  /// A taller field has several lines, or may show its one line anywhere.
  static var tallestSingleLine: Double { 64 }
  /// The space above a text view's first line.
  private static var textInset: Double { 8 }

  /// For a field that may hold text already, as one in a running app does.
  static func ofFieldInUse(height: Double) -> RequiredPart { height > tallestSingleLine ? .anyLine : .whole }

  /// The part of a view that has this `frame`, where nothing shows above `top`.
  func rect(in frame: Rect, below top: Double) -> Rect {
    let line = min(frame.height, AdjustedScreen.lineHeight)
    let firstLine = frame.y + min(Self.textInset, frame.height - line)
    var part = frame
    switch self {
    case .whole: break
    case .topEdge: part.height = 0
    case .firstLine(let isTextView):
      let isCentered = !isTextView && frame.height <= Self.tallestSingleLine
      (part.y, part.height) = (isCentered ? frame.y + (frame.height - line) / 2 : firstLine, line)
    case .anyLine: (part.y, part.height) = (max(firstLine, min(top, frame.maxY - line)), line)
    }
    return part
  }
}
