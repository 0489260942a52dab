/// A scroll view's changing values, all in its own coordinates.
package struct ScrollState: Sendable {
  /// Its index in the tree.
  package let view: ViewIndex
  /// The app's own values.
  package var resting: ScrollProperties
  package var contentSize: Size
  package var contentOffset: Point
  package var contentInset: Insets
  package var indicatorInsets: Insets
  /// The safe area that UIKit adds to ``contentInset``.
  package var systemInsets = Insets.zero
  /// Where the view was when the app read its `adjustedContentInset`.
  package var restingWindowRect = Rect.zero

  package init(_ source: borrowing LayoutView, index: ViewIndex) {
    view = index
    resting = source.scroll
    contentSize = source.scroll.contentSize ?? source.enclosingSize
    contentOffset = source.scroll.contentOffset ?? .zero
    contentInset = source.scroll.contentInset
    indicatorInsets = source.scroll.scrollIndicatorInsets
  }

  package var adjustedContentInset: Insets { contentInset + systemInsets }

  /// The legal offsets of a view of this size, as a rect. It has no height if the content cannot scroll vertically.
  package func offsetRange(in size: Size, insets: Insets) -> Rect {
    Rect(
      x: -insets.left, y: -insets.top,
      width: max(0, contentSize.width - size.width + insets.right + insets.left),
      height: max(0, contentSize.height - size.height + insets.bottom + insets.top))
  }
}

extension LayoutView {
  fileprivate var enclosingSize: Size {
    var size = type == .textView ? frame.size : Size(width: 0, height: 0)
    if let caret = caret?.ifPlaced { size.height = max(size.height, caret.maxY) }
    for index in children.indices {
      size.width = max(size.width, children[index].frame.maxX)
      size.height = max(size.height, children[index].frame.maxY)
    }
    return size
  }
}
