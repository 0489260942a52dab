import Keyroom

/// The one rule for which buttons belong to a form: those level with or below its first field, disabled or not, less
/// those inside a control, or in a bar or a list that holds no field.
struct FormButtons {
  /// What the rule needs to know of a view. Each comes after its parent.
  struct View {
    let type: ViewType
    let parent: Int?
    let isShown: Bool
  }

  private enum Region {
    case form, bar, apart
  }

  /// Where the first field starts.
  let formTop: Double
  /// Places in the list of views, in its order.
  private(set) var inForm: [Int] = []
  /// Those of the bars that hold no field, wherever they lie.
  private(set) var inBars: [Int] = []

  init(among views: [View], fields: [Int], frame: (Int) -> Rect) {
    formTop = fields.map { frame($0).y }.min() ?? .infinity
    var holdsField = [Bool](repeating: false, count: views.count)
    for field in fields { holdsField[field] = true }
    for index in views.indices.reversed() where holdsField[index] {
      if let parent = views[index].parent { holdsField[parent] = true }
    }

    var regionInside: [Region] = []
    for (index, view) in views.enumerated() {
      let region = view.parent.map { regionInside[$0] } ?? .form
      if view.type == .button, view.isShown {
        if region == .bar { inBars.append(index) }
        if region == .form, frame(index).maxY > formTop { inForm.append(index) }
      }
      let isApart = region == .apart || view.type.isControl || (view.type == .scrollView && !holdsField[index])
      regionInside.append(isApart ? .apart : view.type == .bar && !holdsField[index] ? .bar : region)
    }
  }
}
