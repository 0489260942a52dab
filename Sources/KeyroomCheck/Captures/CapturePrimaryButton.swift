import Keyroom
import KeyroomCaptures

extension Capture {
  /// The button that the form around `focus` leads to, if one stands out. A search has none: Return submits it.
  func primaryButton(for focus: ElementIndex) -> ElementIndex? {
    let field = elements[focus]
    guard field.place == .known, !field.isSearchField else { return nil }
    let isPlaced = { (element: CapturedElement) in element.place == .known || element.place == .onKeyboard }
    let views = elements.map {
      FormButtons.View(
        type: $0.type, parent: $0.parent, isShown: $0.place == .onKeyboard || isPlaced($0) && $0.id != nil)
    }
    let fields = elements.indices.filter { $0 == focus || (elements[$0].type.isField && isPlaced(elements[$0])) }
    let form = FormButtons(among: views, fields: fields) { elements[$0].frame }

    // A bar below the form's top, such as the keyboard's own, may be covered like any part of the form.
    let isAboveForm = { (button: ElementIndex) in elements[button].frame.maxY <= form.formTop }
    let others = (form.inForm + form.inBars.filter { !isAboveForm($0) }).sorted()
    let candidates = withoutTabs(others, around: focus, formTop: form.formTop).map {
      Picker.Candidate(id: $0, title: title(of: $0), names: names(of: $0), frame: elements[$0].frame, isFilled: nil)
    }
    let barButtons = form.inBars.filter(isAboveForm).map {
      Picker.BarButton(id: $0, title: title(of: $0), names: names(of: $0))
    }
    return Picker(candidates: candidates, lastField: field.frame, barButtons: barButtons).likeliest.first
  }

  private typealias Picker = ButtonPicker<ElementIndex>

  private static var longestTitle: Int { 80 }
  private static var leastTabs: Int { 3 }

  private func title(of button: ElementIndex) -> String? { elements[button].texts.first.map(Self.shortened) }
  private func names(of button: ElementIndex) -> [String] {
    elements[button].identifier.map { [Self.shortened($0)] } ?? []
  }
  private static func shortened(_ text: String) -> String { String(text.unicodeScalars.prefix(longestTitle)) }

  /// A dump may list tabs beside their bar, or with no bar at all, so they are told by their place.
  private func withoutTabs(_ buttons: [ElementIndex], around focus: ElementIndex, formTop: Double) -> [ElementIndex] {
    let (form, bottom) = (Set(ancestors(of: focus)), layout.layout.screen.height)
    let bottomBarTop = elements.indices.filter { elements[$0].type == .bar && !form.contains($0) }.map { elements[$0] }
      .filter { ($0.place == .known || $0.place == .onKeyboard) && $0.frame.maxY >= bottom - .dumpRounding }
      .map(\.frame.y).min()
    let rest = buttons.filter { button in
      bottomBarTop.map { ($0...max($0, bottom)).contains(elements[button].frame.y) } != true
    }
    let rowSizes = Dictionary(grouping: rest) { elements[$0].frame.y }.mapValues(\.count)
    return rest.filter { rowSizes[elements[$0].frame.y, default: 0] < Self.leastTabs || elements[$0].frame.y < formTop }
  }

  /// Whether the dump shows that scrolling can bring a button over the keyboard, or leaves that open.
  func mayScrollIntoSight(_ button: ElementIndex, keyboard: Rect) -> Bool {
    let frame = elements[button].frame
    guard let scroller = ancestors(of: button).first(where: { elements[$0].type == .scrollView }) else { return false }
    let scrollView = elements[scroller]
    let content = elements[(scroller + 1)...].prefix { $0.parent ?? -1 >= scroller }
    let contentBelow = content.reduce(frame.maxY) { $1.place == .known ? max($0, $1.frame.maxY) : $0 } - frame.maxY
    let lowestRest = (scrollView.insetBottomEdge ?? scrollView.frame.maxY) - contentBelow
    if lowestRest - frame.height / 2 <= keyboard.y || scrollView.hasUnknownOffset { return true }
    // The end of a long form is off the screen on any device.
    return scrollView.insetBottomEdge == nil && frame.maxY > layout.layout.screen.height
  }
}
