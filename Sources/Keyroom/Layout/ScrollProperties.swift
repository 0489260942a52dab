/// A scroll view's properties, under UIKit's names and with its defaults.
public struct ScrollProperties: Equatable, Sendable {
  /// `nil` is whatever encloses the children.
  public var contentSize: Size?
  /// `nil` is the top of the range.
  public var contentOffset: Point?
  /// The app's own inset, with nothing added for the keyboard.
  public var contentInset = Insets.zero
  /// The app's own insets for the scroll indicators.
  public var scrollIndicatorInsets = Insets.zero
  /// UIKit's own figure. Less `contentInset`, it replaces the guess at the safe area until the view moves.
  public var adjustedContentInset: Insets?
  /// When UIKit adds the safe area to ``contentInset``.
  public var contentInsetAdjustmentBehavior = InsetAdjustmentBehavior.automatic
  /// Whether UIKit adds the safe area to ``scrollIndicatorInsets``.
  public var automaticallyAdjustsScrollIndicatorInsets = true
  /// Whether the user can scroll it.
  public var isScrollEnabled = true
  /// It rests only at whole multiples of its size.
  public var isPagingEnabled = false
  /// Makes UIKit treat short content as scrolling, and so add the safe area.
  public var alwaysBounceVertical = false
  /// Flipped vertically, as chat lists often are. Children, offset and insets are in the flipped coordinates.
  public var isInverted = false

  /// UIKit's defaults.
  public init() {}
}

/// `UIScrollView.ContentInsetAdjustmentBehavior`.
public enum InsetAdjustmentBehavior: String, CaseIterable, Sendable {
  /// As ``scrollableAxes``, and always at the top and bottom in a navigation controller.
  case automatic
  /// The safe area is added on each axis that scrolls.
  case scrollableAxes
  /// The safe area is never added.
  case never
  /// The safe area is always added.
  case always
}
