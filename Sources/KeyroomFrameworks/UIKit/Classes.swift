/// UIKit's classes that a screen is made of, each with its superclass. Code that makes one gets an object.
package let uiKitSuperclasses: [String: String] = {
  let subclasses = [
    "NSObject": ["UIResponder", "NSLayoutConstraint", "UIGestureRecognizer", "UIBarItem"],
    "UIResponder": ["UIView", "UIViewController"],
    "UIViewController": [
      "UITableViewController", "UICollectionViewController", "UINavigationController", "UITabBarController",
      "UIPageViewController", "UISplitViewController", "UIHostingController",
    ],
    // A layout guide takes part in a layout just as an empty view does.
    "UIView": [
      "UIControl", "UIScrollView", "UILabel", "UIImageView", "UIStackView", "UISearchBar", "UIToolbar",
      "UINavigationBar",
      "UITabBar", "UITableViewCell", "UITableViewHeaderFooterView", "UICollectionReusableView", "UIPickerView",
      "UIWindow",
      "UIActivityIndicatorView", "UIProgressView", "UIVisualEffectView", "UIInputView", "UILayoutGuide",
    ],
    "UICollectionReusableView": ["UICollectionViewCell"],
    "UIScrollView": ["UITableView", "UICollectionView", "UITextView"],
    "UIControl": [
      "UITextField", "UIButton", "UISwitch", "UISlider", "UIStepper", "UISegmentedControl", "UIPageControl",
      "UIDatePicker",
    ],
    "UITextField": ["UISearchTextField"],
    "UIGestureRecognizer": [
      "UITapGestureRecognizer", "UISwipeGestureRecognizer", "UIPanGestureRecognizer", "UILongPressGestureRecognizer",
    ],
    "UIBarItem": ["UIBarButtonItem"],
  ]
  return Dictionary(uniqueKeysWithValues: subclasses.flatMap { parent, names in names.map { ($0, parent) } })
}()
