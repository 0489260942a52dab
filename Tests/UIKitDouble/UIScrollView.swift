open class UIScrollView: UIView {
  public enum ContentInsetAdjustmentBehavior: Int, Sendable {
    case automatic, scrollableAxes, never, always
  }

  public enum KeyboardDismissMode: Int, Sendable {
    case none, onDrag, interactive
    @available(iOS 16, *) case onDragWithAccessory, interactiveWithAccessory
  }

  open var contentSize = CGSize.zero
  open var verticalScrollIndicatorInsets = UIEdgeInsets.zero
  open var scrollIndicatorInsets: UIEdgeInsets {
    get { verticalScrollIndicatorInsets }
    set { verticalScrollIndicatorInsets = newValue }
  }
  open var contentInsetAdjustmentBehavior = ContentInsetAdjustmentBehavior.automatic
  open var automaticallyAdjustsScrollIndicatorInsets = true
  @available(visionOS, unavailable)
  open var keyboardDismissMode: KeyboardDismissMode {
    get { dismissMode }
    set { dismissMode = newValue }
  }
  private var dismissMode = KeyboardDismissMode.none
  open var isScrollEnabled = true
  open var isPagingEnabled = false
  open var alwaysBounceVertical = false
  /// What a table or collection view controller adds for the keyboard.
  var keyboardCover: CGFloat = 0
  open internal(set) var isDragging = false
  open var isDecelerating: Bool { false }
  open private(set) lazy var panGestureRecognizer = UIPanGestureRecognizer(target: nil, action: nil)

  open var contentOffset: CGPoint {
    get { bounds.origin }
    set { bounds.origin = newValue }
  }

  /// As in UIKit, a change pulls the offset back into range.
  open var contentInset = UIEdgeInsets.zero {
    didSet {
      let insets = adjustedContentInset
      contentOffset.y = max(-insets.top, min(contentOffset.y, contentSize.height + insets.bottom - bounds.height))
    }
  }

  open var adjustedContentInset: UIEdgeInsets {
    let behavior = contentInsetAdjustmentBehavior
    let isInStack = sequence(first: self, next: \.next).contains { $0 is UINavigationController }
    let scrolls = contentSize.height > bounds.height || alwaysBounceVertical
    var insets = contentInset
    if behavior == .always || (behavior != .never && scrolls) || (behavior == .automatic && isInStack) {
      insets.top += safeAreaInsets.top
      insets.bottom += safeAreaInsets.bottom
    }
    if behavior == .always || (behavior != .never && contentSize.width > bounds.width) {
      insets.left += safeAreaInsets.left
      insets.right += safeAreaInsets.right
    }
    insets.bottom = max(insets.bottom, contentInset.bottom + keyboardCover)
    return insets
  }

  open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) { self.contentOffset = contentOffset }

  /// For snippets to compile. Nothing calls it.
  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {}
}

open class UITableView: UIScrollView {}
open class UICollectionView: UIScrollView {}
