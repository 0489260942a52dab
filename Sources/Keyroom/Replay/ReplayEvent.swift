/// Something that happens to a screen. Later releases may add kinds, so it is made with static members.
public struct ReplayEvent: Equatable, Sendable {
  /// A key of the keyboard or of its toolbar.
  public enum Key: String, CaseIterable, Sendable {
    /// Goes to the next field, and dismisses on the last. In a text view it does neither.
    case `return`
    /// Dismisses the keyboard.
    case done
    /// Goes to the next field.
    case next
    /// Goes to the previous field.
    case previous
  }

  package enum Kind: Equatable, Sendable {
    case notification(KeyboardNotification)
    case focus(String?)
    case caret(Rect)
    case tap(Point)
    case key(Key)
    case scroll(view: String, x: Double?, y: Double?)
    case layout(ScreenLayout)
    case drag(keyboardTop: Double)
  }

  package let kind: Kind

  /// The keyboard moves.
  public static func notification(_ notification: KeyboardNotification) -> Self {
    Self(kind: .notification(notification))
  }

  /// A field becomes the first responder. With `nil`, the focused one resigns.
  public static func focus(_ id: String?) -> Self { Self(kind: .focus(id)) }

  /// The focused field's insertion point moves, as ``LayoutView/caret`` gives it.
  public static func caret(_ rect: Rect) -> Self { Self(kind: .caret(rect)) }

  /// A tap, in window coordinates, on the screen as the last step left it.
  public static func tap(_ point: Point) -> Self { Self(kind: .tap(point)) }

  /// The user presses a key.
  public static func key(_ key: Key) -> Self { Self(kind: .key(key)) }

  /// The user scrolls a view to a content offset. An axis left out stays as it is.
  public static func scroll(_ id: String, x: Double? = nil, y: Double? = nil) -> Self {
    Self(kind: .scroll(view: id, x: x, y: y))
  }

  /// The user drags the keyboard's top edge to a height in window coordinates, in an interactive dismissal.
  public static func drag(keyboardTop: Double) -> Self { Self(kind: .drag(keyboardTop: keyboardTop)) }

  /// A rotation, a resize or a view that grows. The focus, `keepVisible` and each offset carry over unless the new
  /// layout has its own.
  public static func layout(_ layout: ScreenLayout) -> Self { Self(kind: .layout(layout)) }
}

/// The screen after one event.
public struct ReplayStep: Equatable, Sendable {
  /// What the app should do about the event, besides applying the adjustments.
  public enum Action: String, Sendable {
    /// Nothing more.
    case none
    /// Make ``ReplayStep/focus`` the first responder.
    case focus
    /// End editing.
    case dismiss
    /// Run the action of the button ``ReplayStep/pressed``.
    case press
  }

  /// The adjustments to apply, and what is then in sight.
  public package(set) var answer: Answer
  /// The id of the field that now has the focus.
  public let focus: String?
  /// What else the app should do.
  public let action: Action
  /// The button that was pressed.
  public let pressed: String?
}
