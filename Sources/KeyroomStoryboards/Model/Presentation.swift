import KeyroomLayout

/// How a scene gets on the screen, and which bars come with it.
struct Presentation: Equatable, Sendable {
  typealias Style = SceneOutline.Style

  struct Bar: Equatable {
    var isOpaque = false
    var hasLargeTitle = false
    var hasPrompt = false
  }

  var style = Style.fullScreen
  var isPopover = false
  var inNavigationController = false
  /// The navigation bar's `prefersLargeTitles`, which each scene may decline.
  var prefersLargeTitles = false
  var navigationBar: Bar?
  var toolbar: Bar?
  var tabBar: Bar?
  var hidesStatusBar = false
  /// `edgesForExtendedLayout`.
  var extendsUnderTop = true
  var extendsUnderBottom = true
  var extendsUnderOpaqueBars = false
  /// Its size on Xcode's canvas was set by hand.
  var isFreeform = false
  /// It lies in a split view or another container that is not modelled, which may give it less than the screen.
  var isInUnknownContainer = false
  /// It is a cell on its own, which Xcode draws with no safe area.
  var isCell = false
  /// The custom classes of the controllers around it, nearest first.
  var containerClasses: [String] = []

  var isSheet: Bool { style == .pageSheet || style == .formSheet }
  var isBar: Bool { style == .accessory || style == .inputBar }
}
