import Keyroom
import KeyroomText

/// A view or an accessibility element as a dump gives it, whatever the format.
final class DumpElement {
  enum Role: Equatable {
    case application, window
    case view(ViewType)
    /// A switch, a picker or the like: one view, whose subviews are its own business.
    case widget
    /// The keyboard, or a part of it that shows that it is there.
    case keyboard
    /// The status bar or a scroll indicator.
    case chrome
  }

  /// Without `XCUIElementType`. It is `Other` where the format has no types.
  let className: String
  var role: Role
  /// In screen coordinates. It is `nil` if the dump gives none that can be used.
  var frame: Rect?
  var line: Int
  var children: [DumpElement] = []

  var identifier: String?
  var label: String?
  var placeholder: String?
  /// A field's typed text or, in some formats, its placeholder.
  var value: String?
  var tag: Int?
  var isFocused = false
  var isEnabled = true
  var isHidden = false
  /// Whether the dump gives a frame that can't be where the view is.
  var isUnplaced = false
  /// Whether the frames inside it were added up with no knowledge of how far it has scrolled.
  var hasUnknownOffset = false
  /// Whether accessibility calls it a keyboard's key.
  var hasKeyTrait = false
  /// Whether its own coordinates run up the screen.
  var isFlipped = false
  /// What the dump says of its scrolling. Accessibility trees say nothing.
  var scroll = ScrollProperties()
  /// Its id in the layout.
  var id = ""

  /// WebDriverAgent's frame for an element whose place it can't tell.
  private static var placeless: Rect { Rect(x: -1, y: -1, width: 0, height: 0) }

  init(className: String, frame: Rect?, line: Int) {
    let prefix = "XCUIElementType"
    self.className = className.hasPrefix(prefix) ? String(className.dropFirst(prefix.count)) : className
    self.frame = frame == Self.placeless ? .zero : frame
    self.line = line
    role = Role(className: self.className)
  }

  var type: ViewType {
    if case .view(let type) = role { return type }
    return .view
  }

  /// Its frame, which every element has once the tree is pruned.
  var onScreen: Rect { frame ?? .zero }

  var isNavigationBar: Bool { className.hasSuffix("NavigationBar") }

  var isKeyboardWindow: Bool { className == "UITextEffectsWindow" || className == "UIRemoteKeyboardWindow" }

  /// Whether it is UIKit's own view around the keys and the accessory. The second name is that of iOS 26.
  var isKeyboardHost: Bool { className == "UIInputSetHostView" || className == "UIKeyboardItemContainerView" }

  /// Itself and everything inside it, in the order of the dump.
  var subtree: [DumpElement] {
    var found: [DumpElement] = []
    var pending = [self]
    while let next = pending.popLast() {
      found.append(next)
      pending += next.children.reversed()
    }
    return found
  }

  /// Whether it is a field, or has one inside.
  var holdsField: Bool { subtree.contains(where: \.type.isField) }

  /// Sets the texts, of which formats write the absent ones as empty.
  func describe(identifier: String?, label: String?, placeholder: String?, value: String?) {
    let meant = { (text: String?) in text?.allSatisfy(\.isWhitespace) == false ? text : nil }
    self.identifier = meant(identifier)
    self.label = meant(label)
    self.placeholder = meant(placeholder)
    self.value = meant(value)
    guard role == .view(.view) || role == .window else { return }
    if Self.keyboardIdentifiers.contains(self.identifier ?? "") { role = .keyboard }
    if isScrollIndicator { role = .chrome }
  }

  private static let keyboardIdentifiers: Set = [
    "inputView", "SystemInputAssistantView", "UIKeyboardLayoutStar Preview",
  ]
}

extension DumpElement.Role {
  init(className: String) {
    switch className {
    case "Application": self = .application
    case "Window", "UIWindow": self = .window
    case "Keyboard", "UIInputSetHostView", "UIPeripheralHostView", "UIKeyboardItemContainerView",
      "UIKeyboardAutomatic":
      self = .keyboard
    case "StatusBar", "ScrollBar", "UIStatusBar", "UIStatusBarWindow", "UIStatusBar_Modern",
      "_UIScrollViewScrollIndicator", "_UILayoutGuide":
      self = .chrome
    case "UISwitch", "UISlider", "UIStepper", "UISegmentedControl", "UIPageControl", "UIPickerView", "UIDatePicker",
      "UIProgressView", "UIActivityIndicatorView", "UIRefreshControl", "Switch", "Toggle", "Slider", "Stepper",
      "SegmentedControl", "PageIndicator", "Picker", "DatePicker", "Link", "Key", "Map", "MKMapView":
      self = .widget
    default: self = .view(ViewType(className: className) ?? .view)
    }
  }
}
