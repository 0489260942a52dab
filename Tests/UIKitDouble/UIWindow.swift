open class UIWindow: UIView {
  @available(visionOS, unavailable)
  open var screen: UIScreen { .main }
  /// The device's, which a test sets.
  public var deviceSafeAreaInsets = UIEdgeInsets.zero

  open override var safeAreaInsets: UIEdgeInsets { deviceSafeAreaInsets }

  open var rootViewController: UIViewController? {
    didSet {
      oldValue?.disappear()
      rootViewController?.appear(in: self)
    }
  }

  open private(set) var isKeyWindow = false

  open func makeKeyAndVisible() { (isKeyWindow, isHidden) = (true, false) }
}

@available(visionOS, unavailable)
@MainActor open class UIScreen: NSObject, UICoordinateSpace {
  public static let main = UIScreen()

  /// A test sets it, to choose a device or to turn it.
  public var bounds = CGRect(x: 0, y: 0, width: 375, height: 667)
  open var scale: CGFloat { 2 }
  open var coordinateSpace: any UICoordinateSpace { self }
}

public enum UIUserInterfaceIdiom: Int, Sendable {
  case unspecified = -1
  case phone, pad
}

public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
  case unspecified = -1
  case leftToRight, rightToLeft
}

open class UITraitCollection: NSObject {
  open var userInterfaceIdiom: UIUserInterfaceIdiom { .phone }
  open var layoutDirection: UITraitEnvironmentLayoutDirection { .leftToRight }
}
