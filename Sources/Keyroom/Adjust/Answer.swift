/// What to do about the keyboard, and what the user will then see.
public struct Answer: Equatable, Sendable {
  /// The strategy that was asked for. Under ``Strategy/auto``, the one that did most, or ``Strategy/none``.
  public let strategy: Strategy
  /// Where the keyboard now is.
  public let keyboard: KeyboardPlacement
  /// Absolute values for every view that the strategy manages, resting ones included. Apply them all.
  public let adjustments: [Adjustment]
  /// How to animate the adjustments.
  public internal(set) var animation: KeyboardAnimation
  /// The focus, then each view of `keepVisible`.
  public let visibility: [ViewVisibility]
  /// What the caller should know, such as a view that stays out of sight.
  public package(set) var warnings: [Warning]
}

/// How much of one view can be seen with the keyboard in its new place.
public struct ViewVisibility: Equatable, Sendable {
  /// How much of a view is in sight.
  public enum Extent: String, Sendable {
    /// All of it.
    case visible
    /// Some of it.
    case partial
    /// None of it.
    case hidden
  }

  /// The id of the view.
  public let view: String
  /// Without the adjustments.
  public let before: Extent
  /// With the adjustments applied.
  public let after: Extent
  /// Whether the user can bring it into sight by scrolling, with the adjustments applied.
  public internal(set) var isReachable: Bool
  /// In window coordinates, with the adjustments applied.
  public let frame: Rect
  /// How much of its caret is in sight, with the adjustments applied. Only a focus that has a caret has it.
  public let caret: Extent?
}
