/// A view controller of a ``SceneOutline``, or a xib's File's Owner.
package struct OutlinedController: Sendable {
  /// A bar button item.
  package struct BarButton: Sendable {
    package var title: String?
    /// Such as `done` or `cancel`.
    package var systemItem: String?
    package var triggers: [SceneOutline.Trigger]
    /// False for a toolbar's item, and for the Back button that the next screen shows.
    package var isInNavigationBar = false

    package init(title: String?, systemItem: String?, triggers: [SceneOutline.Trigger]) {
      self.title = title
      self.systemItem = systemItem
      self.triggers = triggers
    }
  }

  /// Interface Builder's element, such as `tableViewController`. File's Owner is a `placeholder`.
  package var element: String
  package var objectID: String?
  package var customClass: String?
  package var storyboardIdentifier: String?
  package var line: Int
  /// The id of its view.
  package var view: String
  package var outlets: [SceneOutline.Outlet] = []
  /// Those of its navigation item and its toolbar.
  package var barButtons: [BarButton] = []

  package init(element: String, line: Int, view: String) {
    self.element = element
    self.line = line
    self.view = view
  }
}
