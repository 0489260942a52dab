/// What UIKit does by itself as the keyboard moves, for tests to set off. UIKit has no such API.
@MainActor public enum System {
  /// What a lift does to a view's safe area. Reports of each can be found (radar 35532074).
  public enum LiftedSafeArea: CaseIterable, Sendable {
    case kept
    /// It has only what its frame still overlaps.
    case clipped
    case lost
  }

  public static var liftedSafeArea = LiftedSafeArea.clipped

  /// The scroll view around the field, and its offset when editing began.
  private static var pendingScroll: (view: UIScrollView, offset: CGFloat)?

  static func noteOffset(around field: UIView) {
    let around = sequence(first: field, next: \.superview).dropFirst().compactMap { $0 as? UIScrollView }
    pendingScroll = around.first.map { ($0, $0.contentOffset.y) }
  }

  /// Between the notifications that the keyboard will move and that it did.
  public static func keyboardIsMoving(toTop top: CGFloat, in window: UIWindow) {
    insetLists(in: window, keyboardTop: top)
    scrollToFirstResponder()
  }

  private static func insetLists(in view: UIView, keyboardTop: CGFloat) {
    let list: UIScrollView? =
      (view.controller as? UITableViewController)?.tableView
      ?? (view.controller as? UICollectionViewController)?.collectionView
    if let list { list.keyboardCover = max(0, list.convert(list.bounds, to: nil).maxY - keyboardTop) }
    for subview in view.subviews { insetLists(in: subview, keyboardTop: keyboardTop) }
  }

  /// A text field that was covered is scrolled to the edge of the insets, whatever offset the app has set meanwhile
  /// (lionheart/openradar-mirror#10250).
  private static func scrollToFirstResponder() {
    defer { pendingScroll = nil }
    guard let field = UIResponder.first as? UITextField, let (view, offset) = pendingScroll else { return }
    let least = field.convert(field.bounds, to: view).maxY - view.bounds.height + view.adjustedContentInset.bottom
    if least > offset { view.contentOffset.y = least }
  }
}
