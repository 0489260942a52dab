import Keyroom
import KeyroomLayout

/// An `NSLayoutConstraint`: `first` stands in `relation` to `multiplier × second + constant`.
struct DesignConstraint: Sendable {
  static var required: Double { 1000 }

  var first: Anchor
  var relation: LinearConstraint.Relation
  var second: Anchor?
  var multiplier: Double
  var constant: Double
  var priority: Double
  /// The view that holds it. A multiplier scales positions in that view's coordinates.
  var owner: ViewIndex
  var line: Int
  /// Its Interface Builder id, if an outlet or a custom class lets code reach it.
  var id: String?
  var hasOutlet: Bool
  /// False for one that its size class leaves out, and that code may activate.
  var isActive = true
}

/// One line or length of a view or of one of its layout guides.
struct Anchor: Sendable {
  enum Part {
    case start, end, center, length, firstBaseline, lastBaseline
  }

  var view: ViewIndex
  var region = LayoutRegion.frame
  var axis: Axis
  var part: Part
}

extension DesignConstraint {
  /// The view that a message about it should name: the inner or later of the two.
  var subject: ViewIndex { max(first.view, second?.view ?? 0) }
}

extension SceneModel {
  /// The anchor that an attribute such as `bottomMargin` names, in a constraint whose other item is `other`.
  func anchor(of view: ViewIndex, _ guide: LayoutRegion?, _ attribute: String, facing other: ViewIndex?) -> Anchor? {
    var (name, region) = (attribute[...], guide)
    if let suffix = ["WithinMargins", "Margin"].first(where: name.hasSuffix) {
      name = name.dropLast(suffix.count)
      region = region ?? .margins
    }
    guard let (axis, part) = Self.line(named: name) else { return nil }
    // To the views inside it, a scroll view's edges are those of its content.
    if region == nil, views[view].content == .constraints, part == .start || part == .end, let other,
      isView(other, inside: view)
    {
      region = .content
    }
    return Anchor(view: view, region: region ?? .frame, axis: axis, part: part)
  }

  private static func line(named attribute: Substring) -> (Axis, Anchor.Part)? {
    switch attribute {
    case "leading", "left": (.horizontal, .start)
    case "trailing", "right": (.horizontal, .end)
    case "centerX": (.horizontal, .center)
    case "width": (.horizontal, .length)
    case "top": (.vertical, .start)
    case "bottom": (.vertical, .end)
    case "centerY": (.vertical, .center)
    case "height": (.vertical, .length)
    case "firstBaseline": (.vertical, .firstBaseline)
    case "baseline", "lastBaseline": (.vertical, .lastBaseline)
    default: nil
    }
  }
}
