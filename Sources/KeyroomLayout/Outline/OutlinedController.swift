/// A view controller of a ``SceneOutline``, or a xib's File's Owner.
package struct OutlinedController: Sendable {
  package var object: OutlinedObject
  /// The id of its view.
  package var view: String
  /// Those of its navigation item and its toolbar.
  package var barButtons: [OutlinedObject] = []

  package init(_ object: OutlinedObject, view: String) {
    self.object = object
    self.view = view
  }
}

/// What Interface Builder says of any object: a view, a controller, a bar button, a gesture or a helper.
package struct OutlinedObject: Sendable {
  /// Interface Builder's element, such as `textField` or `tapGestureRecognizer`. File's Owner is a `placeholder`.
  package var element: String
  /// What connections call it.
  package var objectID: String?
  package var customClass: String?
  package var line: Int
  package var outlets: [SceneOutline.Outlet] = []
  package var triggers: [SceneOutline.Trigger] = []
  /// A button's title, a label's or a field's text, or a bar button's title or system item.
  package var title: String?
  /// A bar button's title is not that of a system item.
  package var hasOwnTitle = false
  /// False for a toolbar's item, and for the Back button that the next screen shows.
  package var isInNavigationBar = false

  package init(element: String, line: Int) {
    self.element = element
    self.line = line
  }
}
