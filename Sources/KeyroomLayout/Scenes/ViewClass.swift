import Keyroom

extension ViewType {
  /// The part that a UIKit, XCUITest or React Native class plays, or `nil` for a name that is none of theirs.
  /// Letter case, spaces and punctuation make no difference.
  package init?(className: String) {
    guard let type = Self.byClassName[FoldedName(className).dropping(prefix: Self.elementTypePrefix)] else {
      return nil
    }
    self = type
  }

  private static let elementTypePrefix = FoldedName("XCUIElementType")

  private static let byClassName: [FoldedName: ViewType] = Dictionary(
    uniqueKeysWithValues: classNames.flatMap { type, names in names.map { (FoldedName($0), type) } })

  /// For each type: UIKit's names, then XCUITest's, then React Native's.
  private static let classNames: [ViewType: [String]] = [
    .view: [
      "UIView", "UIWindow", "UIControl", "UIStackView", "UIImageView", "UIVisualEffectView", "UITableViewCell",
      "UITableViewCellContentView", "UITableViewHeaderFooterView", "UICollectionViewCell", "UICollectionViewListCell",
      "UICollectionReusableView", "UISwitch", "UISlider", "UIStepper", "UISegmentedControl", "UIPageControl",
      "UIPickerView", "UIDatePicker", "UIProgressView", "UIActivityIndicatorView",
      "Other", "Window", "Group", "Cell", "Image", "Icon", "Switch", "Toggle", "Slider", "Stepper", "SegmentedControl",
      "PageIndicator", "Picker", "PickerWheel", "DatePicker", "ProgressIndicator", "ActivityIndicator", "Alert",
      "Sheet", "Map", "Link",
      "View", "SafeAreaView", "KeyboardAvoidingView", "RCTView", "RCTViewComponentView", "RCTRootView",
      "RCTSafeAreaView", "RCTScrollContentView", "RCTImageView",
    ],
    .scrollView: [
      "UIScrollView", "UITableView", "UICollectionView", "UIWebView", "WKWebView",
      "ScrollView", "Table", "CollectionView", "WebView",
      "FlatList", "SectionList", "RCTScrollView", "RCTCustomScrollView", "RCTEnhancedScrollView",
      "RCTScrollViewComponentView",
    ],
    .textField: [
      "UITextField", "UISearchBar", "UISearchTextField", "UISearchBarTextField", "_UIAlertControllerTextField",
      "TextField", "SecureTextField", "SearchField",
      "TextInput", "RCTTextField", "RCTUITextField", "RCTSinglelineTextInputView", "RCTTextInputComponentView",
    ],
    .textView: [
      "UITextView",
      "TextView",
      "RCTUITextView", "RCTMultilineTextInputView",
    ],
    .button: [
      "UIButton", "UIBarButtonItem", "UINavigationButton", "UITabBarButton", "UIToolbarButton", "UIToolbarTextButton",
      "UIRoundedRectButton", "_UIButtonBarButton", "_UIAlertControllerActionView", "ASAuthorizationAppleIDButton",
      "Button", "ToolbarButton",
      "Pressable", "TouchableOpacity", "TouchableHighlight", "RNGestureHandlerButton",
    ],
    .label: [
      "UILabel", "UIButtonLabel", "UITableViewLabel",
      "StaticText",
      "Text", "RCTText", "RCTTextView", "RCTParagraphComponentView",
    ],
    .bar: [
      "UINavigationBar", "UITabBar", "UIToolbar",
      "NavigationBar", "TabBar", "Toolbar",
    ],
  ]
}
