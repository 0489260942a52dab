/// It has no bar.
open class UINavigationController: UIViewController {
  public convenience init(rootViewController: UIViewController) {
    self.init(nibName: nil, bundle: nil)
    pushViewController(rootViewController, animated: false)
  }

  open func pushViewController(_ viewController: UIViewController, animated: Bool) {
    children.last?.disappear()
    addChild(viewController)
    viewController.appear(in: view)
  }

  @discardableResult open func popViewController(animated: Bool) -> UIViewController? {
    guard children.count > 1, let top = children.last else { return nil }
    top.disappear()
    top.removeFromParent()
    children.last?.appear(in: view)
    return top
  }
}

open class UITableViewController: UIViewController {
  open var tableView: UITableView! { view as? UITableView }

  open override func loadView() { view = UITableView(frame: UIScreen.main.bounds) }
}

open class UICollectionViewController: UIViewController {
  open var collectionView: UICollectionView! { view.subviews.first as? UICollectionView }

  open override func loadView() {
    super.loadView()
    view.addSubview(UICollectionView(frame: view.bounds))
  }
}

open class UITabBarController: UIViewController {}
open class UISplitViewController: UIViewController {}
open class UIPageViewController: UIViewController {}
open class UISearchController: UIViewController {}
open class UIAlertController: UIViewController {}
