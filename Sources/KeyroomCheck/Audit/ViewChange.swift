import Keyroom

/// What an adjustment changes about a view at rest.
struct ViewChange: Equatable {
  private enum Setting: Equatable {
    case lift(Double)
    case constant(Double)
    /// A scroll view's properties, by their paths.
    case scroll([String], [Double])
  }

  private let id: String
  private let setting: Setting

  /// It is `nil` if the adjustment leaves the view at rest.
  init?(_ adjustment: Adjustment, of view: ViewIndex, from resting: ViewTree) {
    let before = Adjustment(of: view, in: resting, by: adjustment.strategy)
    guard before != adjustment else { return nil }
    id = adjustment.view
    if let translation = adjustment.translationY {
      setting = .lift(-translation)
    } else if let constant = adjustment.constant {
      setting = .constant(constant)
    } else {
      var values: [(path: String, value: Double)] = []
      if let insets = adjustment.contentInset, insets != before.contentInset {
        let isTop = resting.nodes[view].isUpsideDown
        values.append(isTop ? ("contentInset.top", insets.top) : ("contentInset.bottom", insets.bottom))
      }
      if let offset = adjustment.contentOffset, offset != before.contentOffset {
        let isSideways = offset.y == before.contentOffset?.y
        values.append(isSideways ? ("contentOffset.x", offset.x) : ("contentOffset.y", offset.y))
      }
      guard !values.isEmpty else { return nil }
      setting = .scroll(values.map(\.path), values.map(\.value))
    }
  }

  /// An instruction, with no capital or full stop.
  var summary: String {
    switch setting {
    case .lift(let points): "lift \(quoted(id)) by \(points.readable)"
    case .constant(let constant): "set the bottom constraint of \(quoted(id)) to \(constant.readable)"
    case .scroll(let paths, let values):
      "on \(quoted(id)) set " + zip(paths, values).map { "\($0) to \($1.readable)" }.joined(separator: " and ")
    }
  }
}
