/// One view of a ``ScreenLayout``, with its subviews.
public struct LayoutView: Equatable, Sendable {
  /// Unique in its layout. A view with an empty id is named by its type and depth-first number, as `scrollView#2`.
  public var id: String
  /// What the user reads on it: a title, a text or a placeholder. Pictures show it.
  public var label: String?
  /// In the parent's coordinates: content coordinates under a scroll view, window coordinates at the top.
  public var frame: Rect
  /// Back to front.
  public var children: [LayoutView]
  /// The view's `tag`, which can set the order of the fields.
  public var tag: Int?
  /// The insertion point, in the field's own coordinates. Those of a scrolling text view are its content's. One that
  /// has no height, or is infinite, marks no place.
  public var caret: Rect?
  /// The gap to leave while this field has the focus, in place of ``AdjustOptions/padding``.
  public var padding: Double?
  /// The constraint that can lift or shorten the view.
  public var bottomConstraint: BottomConstraint?
  /// The height of the field's `inputAccessoryView`. It is added to a keyboard's height from the device catalogue.
  public var accessoryHeight = 0.0
  /// Read for scroll views and text views only.
  public var scroll = ScrollProperties()
  /// The part that it plays.
  public var type: ViewType
  /// The keyboard that the field brings up.
  public var keyboardType = KeyboardType.default
  /// Whether the field has an `inputAccessoryView`, which can hold a Done button.
  public var hasInputAccessory = false
  /// Whether this bar is itself the `inputAccessoryView`. It is then the top of the keyboard's frame, and after a hide
  /// it stays on the screen, at its ``frame``.
  public var isInputAccessoryView = false
  /// Makes a child of a scroll view a section header or footer, which stays at that edge and covers what passes it.
  public var pinned: PinnedEdge?
  /// A hidden view, with all that it holds, covers nothing and takes no focus.
  public var isHidden = false
  /// A disabled view, with all that it holds, takes no tap and no focus.
  public var isEnabled = true

  /// Makes a view that is shown and enabled, with UIKit's defaults.
  public init(id: String = "", type: ViewType = .view, frame: Rect, children: [LayoutView] = []) {
    self.id = id
    self.type = type
    self.frame = frame
    self.children = children
  }
}

/// The edge of its scroll view, inside the insets, at which a view stays.
public enum PinnedEdge: String, CaseIterable, Sendable {
  /// As a section header does.
  case top
  /// As a section footer does.
  case bottom
}

/// The part that a view plays.
public enum ViewType: String, CaseIterable, Sendable {
  /// A container, or anything that has no part of its own.
  case view
  /// A scroll view, table view or collection view.
  case scrollView
  /// A field of one line.
  case textField
  /// A field of many lines, which may scroll.
  case textView
  /// A control that the user presses.
  case button
  /// Text that is only read.
  case label
  /// A navigation bar, tab bar, toolbar or input bar. It covers the content behind it.
  case bar

  /// The id of a view that has none, by its depth-first number from 1.
  package func id(number: Int) -> String { "\(rawValue)#\(number)" }

  package var isField: Bool { self == .textField || self == .textView }
  package var isControl: Bool { isField || self == .button }
  package var hasContent: Bool { self == .scrollView || self == .textView }
}
