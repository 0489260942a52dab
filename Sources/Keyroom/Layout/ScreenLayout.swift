/// A screen at rest: the app's own insets and constants, and the current scroll offsets.
///
/// ```swift
/// let layout = ScreenLayout(
///   screen: Size(width: 375, height: 667),
///   safeArea: Insets(top: 20),
///   views: [LayoutView(id: "password", type: .textField, frame: Rect(x: 20, y: 400, width: 335, height: 44))],
///   focus: "password")
/// ```
public struct ScreenLayout: Equatable, Sendable {
  /// The screen's size in its current orientation.
  public var screen: Size
  /// Pixels to a point.
  public var scale: Double?
  /// The id of the catalogue device that the screen belongs to, if that is known.
  public var device: String?
  /// The window's rect on the screen. `nil` is all of it.
  public var window: Rect?
  /// The window's safe area, bars included.
  public var safeArea: Insets
  /// Under `automatic`, a navigation controller adds the safe area even to content that does not scroll.
  public var inNavigationController = false
  /// The top-level views, back to front, with frames in window coordinates.
  public var views: [LayoutView]
  /// The field being edited, by its id or else its label.
  public var focus: String?
  /// The views to show with the focus, named in the same way, most important first.
  public var keepVisible: [String]
  /// Its frames were solved from constraints, so it holds all that scrolls. A dump may not.
  package var isSolved = false

  /// Makes a layout whose window fills the screen.
  public init(
    screen: Size, safeArea: Insets = .zero, views: [LayoutView], focus: String? = nil, keepVisible: [String] = []
  ) {
    self.screen = screen
    self.safeArea = safeArea
    self.views = views
    self.focus = focus
    self.keepVisible = keepVisible
  }

  package var windowOnScreen: Rect { window ?? Rect(size: screen) }
}
