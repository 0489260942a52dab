import Keyroom
import KeyroomText

/// Cuts a dump's tree down to the views that an app lays out.
enum DumpPruning {
  /// The views of every window, back to front. Bars come out of their containers, to lie over them.
  static func topLevelViews(of application: DumpElement) -> [DumpElement] {
    let roots = application.children.flatMap { root in
      guard root.role == .window else { return [root] }
      return root.isHidden || root.isKeyboardWindow ? [] : root.children
    }
    let views = roots.flatMap { pruned($0, in: nil).views }
    // A flat list of elements is given one view to move, as a view controller would have.
    let hasWindows = application.children.contains { $0.role == .window }
    let isFlat = views.count > 1 && (!hasWindows || views.contains(where: \.type.isField))
    let container = DumpElement(className: "Other", frame: application.frame, line: application.line)
    container.children = views
    return (isFlat && !application.onScreen.isEmpty ? [container] : views).flatMap { [$0] + takeBars(from: $0) }
  }

  /// The element with its tree pruned, or its children in its place, and whether they include a field.
  private static func pruned(_ element: DumpElement, in parent: DumpElement?) -> (views: [DumpElement], hasField: Bool)
  {
    guard element.role != .chrome, element.role != .keyboard else { return ([], false) }
    mendFrame(of: element, in: parent)
    mendRole(of: element, in: parent)
    if element.role == .widget { element.children = [] }
    let results = element.children.map { pruned($0, in: element) }
    let holdsField = results.contains { $0.hasField }
    element.children = results.flatMap(\.views)

    if holdsField, element.type.isField { element.passNameToField() }
    if element.type.isControl || element.type == .label {
      // A search bar, or a row that is a button, only wraps the field. Any other control's insides are its own.
      if holdsField { element.role = .view(.view) } else { element.children = [] }
    }
    if holdsField, element.type == .view { element.dropSpokenLabel() }
    if element.isShellOfScrollView { element.role = .view(.view) }
    let isLeftOut = element.frame == nil || element.addsNothing(to: parent)
    for child in element.children where isLeftOut && element.isHidden { child.isHidden = true }
    return (isLeftOut ? element.children : [element], holdsField || element.type.isField)
  }

  /// XCTest reports an element that is not on the screen with a null frame or, in a row, with a stale one.
  private static func mendFrame(of element: DumpElement, in parent: DumpElement?) {
    guard let parent else { return }
    let isStale = parent.className == "Cell" && !element.onScreen.isEmpty && !element.onScreen.overlaps(parent.onScreen)
    let isNull = element.type.isControl && (element.frame == nil || element.frame == .zero) && !element.isHidden
    guard parent.isUnplaced || isStale || isNull else { return }
    element.isUnplaced = true
    element.frame = Rect(origin: parent.onScreen.origin, size: element.onScreen.size)
  }

  private static func mendRole(of element: DumpElement, in parent: DumpElement?) {
    // Links work only in a text view that can't be edited.
    if element.type == .textView, !element.isFocused, element.children.contains(where: { $0.className == "Link" }) {
      element.role = .view(.label)
    }
    // A row's disclosure indicator is listed as a button.
    if parent?.className == "Cell", element.identifier == "chevron", !element.isEnabled { element.role = .widget }
  }

  private static func takeBars(from element: DumpElement) -> [DumpElement] {
    guard element.type == .view, !element.isHidden else { return [] }
    let bars = element.children.flatMap { $0.type == .bar ? [$0] : takeBars(from: $0) }
    element.children.removeAll { $0.type == .bar }
    return bars
  }
}

extension DumpElement {
  /// React Native puts a `testID` on the view that wraps the field.
  fileprivate func passNameToField() {
    guard let field = subtree.dropFirst().first(where: \.type.isField) else { return }
    field.isFocused = field.isFocused || isFocused
    if field.identifier == nil { swap(&field.identifier, &identifier) }
  }

  /// A container's label can be all of its children's text run together, and so hold what was typed.
  fileprivate func dropSpokenLabel() {
    if identifier == label { identifier = nil }
    label = nil
  }

  /// Web views and React Native wrap a scroll view in a view of the same size, which does not scroll.
  fileprivate var isShellOfScrollView: Bool {
    type == .scrollView && scroll.contentOffset == nil
      && children.contains { $0.type == .scrollView && $0.frame == frame }
  }

  /// Whether it is a nameless wrapper or backdrop.
  fileprivate func addsNothing(to parent: DumpElement?) -> Bool {
    guard type == .view, role != .widget, tag == nil else { return false }
    if onScreen.isEmpty { return true }
    guard identifier == nil || (identifier == label && !children.isEmpty) else { return false }
    if children.isEmpty { return label == nil && (["Other", "Group"].contains(className) || className.first == "_") }
    // A scroll view's direct child tells how large the content is.
    return parent?.frame == frame && parent?.type != .scrollView
  }
}
