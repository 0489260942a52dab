#if canImport(UIKit)
  import UIKit

  // Who holds a view, and who already deals with the keyboard.

  extension UIView {
    /// This view and all that it holds, depth first.
    var family: [UIView] { [self] + subviews.flatMap(\.family) }

    var firstResponderInside: UIView? { family.first(where: \.isFirstResponder) }

    /// Nearest first.
    var enclosingControllers: [UIViewController] {
      let responders = sequence(first: self as UIResponder) { $0.next }
      guard let nearest = responders.compactMap({ $0 as? UIViewController }).first else { return [] }
      return Array(sequence(first: nearest) { $0.parent })
    }

    /// Whether UIKit, SwiftUI, WebKit or another keeper makes room inside this view.
    var isLookedAfter: Bool {
      guard let controller = next as? UIViewController else { return inherits(fromClassNamed: "WKWebView") }
      return controller.avoidsKeyboard || controller.roomKeeper != nil
    }
  }

  extension UIViewController {
    var isSystemContainer: Bool {
      self is UINavigationController || self is UITabBarController || self is UISplitViewController
        || self is UIPageViewController
    }

    /// The system makes its fields and moves them, so not even Return is the app's to change.
    var laysOutItsOwnFields: Bool {
      self is UIAlertController || self is UISearchController || inherits(fromClassNamed: "UIHostingController")
    }

    /// Whether the system makes room on this screen unaided.
    var avoidsKeyboard: Bool {
      self is UITableViewController || self is UICollectionViewController || laysOutItsOwnFields || followsKeyboardGuide
    }

    private var followsKeyboardGuide: Bool { viewIfLoaded?.holdsViewOnKeyboardGuide == true }
  }

  extension UIView {
    /// Every view has a guide, whose own constraints tie it to its owner. Only one that ties it to another view is the
    /// app's. A child controller answers for its own views.
    fileprivate var holdsViewOnKeyboardGuide: Bool {
      let isPinned = constraints.contains { constraint in
        let items = [constraint.firstItem, constraint.secondItem]
        guard let guide = items.compactMap({ $0 as? UIKeyboardLayoutGuide }).first else { return false }
        return items.contains { $0 is UIView && $0 !== guide.owningView }
      }
      return isPinned || subviews.contains { !($0.next is UIViewController) && $0.holdsViewOnKeyboardGuide }
    }
  }

  extension UIResponder {
    /// Going by name spares an app from linking SwiftUI and WebKit. A generic class's name goes on with `<`.
    fileprivate func inherits(fromClassNamed name: String) -> Bool {
      sequence(first: type(of: self) as AnyClass) { class_getSuperclass($0) }
        .contains { String(describing: $0).prefix { $0 != "<" } == name }
    }
  }
#endif
