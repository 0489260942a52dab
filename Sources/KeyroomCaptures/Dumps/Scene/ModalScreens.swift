import Keyroom

extension DumpElement {
  /// A dump keeps the screens behind a presented one. Their fields take no touches, and their bars cover nothing.
  /// - Returns: A warning if this is a window in which some were marked as hidden.
  func hideScreensBehindModal() -> Warning? {
    guard role == .window else { return nil }
    let screens = children.filter { !$0.isHidden && $0.type == .view && !$0.children.isEmpty && $0.frame == frame }
    // UIKit gives each screen a transition view. An accessibility tree shows only a form that lies over bars.
    let transitions = screens.filter { $0.className == "UITransitionView" }
    guard let front = transitions.last ?? screens.last(where: \.holdsField) else {
      return nil
    }
    let behind = screens.prefix { $0 !== front }.filter { screen in
      transitions.isEmpty ? screen.subtree.contains { $0.type == .bar } : screen.className == front.className
    }
    guard !behind.isEmpty else { return nil }
    for screen in behind { screen.isHidden = true }
    let detail = "A screen is presented over others, which are marked as hidden."
    return Warning(.modalScreen, detail, line: front.line)
  }
}
