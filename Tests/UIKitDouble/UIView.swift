open class UIView: UIResponder, UICoordinateSpace {
  open var center = CGPoint.zero
  open var bounds = CGRect.zero
  open var transform = CGAffineTransform.identity
  open var isHidden = false
  open var alpha: CGFloat = 1
  open var tag = 0
  open var isUserInteractionEnabled = true
  open var accessibilityIdentifier: String?
  open var translatesAutoresizingMaskIntoConstraints = true
  open private(set) weak var superview: UIView?
  open private(set) var subviews: [UIView] = []
  open private(set) var gestureRecognizers: [UIGestureRecognizer]?
  open internal(set) var constraints: [NSLayoutConstraint] = []
  open private(set) lazy var safeAreaLayoutGuide = UILayoutGuide(owner: self)
  open private(set) lazy var keyboardLayoutGuide = UIKeyboardLayoutGuide(owner: self)
  weak var controller: UIViewController?

  public init(frame: CGRect) {
    super.init()
    self.frame = frame
  }

  public override convenience init() { self.init(frame: .zero) }
  public required init?(coder: NSCoder) { nil }

  // MARK: Hierarchy

  open override var next: UIResponder? { controller ?? superview }
  open var window: UIWindow? { self as? UIWindow ?? superview?.window }
  open var traitCollection: UITraitCollection { UITraitCollection() }

  open func addSubview(_ view: UIView) {
    view.removeFromSuperview()
    subviews.append(view)
    view.superview = self
  }

  open func removeFromSuperview() {
    endEditing(true)
    superview?.subviews.removeAll { $0 === self }
    superview = nil
  }

  open func isDescendant(of view: UIView) -> Bool { self === view || superview?.isDescendant(of: view) == true }

  @discardableResult open func endEditing(_ force: Bool) -> Bool {
    guard let field = Self.first as? UIView, field.isDescendant(of: self) else { return true }
    return field.resignFirstResponder()
  }

  open func addGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
    gestureRecognizers = (gestureRecognizers ?? []) + [gestureRecognizer]
    gestureRecognizer.view = self
  }

  open func removeGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
    gestureRecognizers?.removeAll { $0 === gestureRecognizer }
    gestureRecognizer.view = nil
  }

  // MARK: Geometry

  open var frame: CGRect {
    get { bounds.applying(toSuperview) }
    set {
      bounds.size = CGSize(width: newValue.width / abs(transform.a), height: newValue.height / abs(transform.d))
      center = CGPoint(x: newValue.midX - transform.tx, y: newValue.midY - transform.ty)
    }
  }

  open var safeAreaInsets: UIEdgeInsets {
    guard let superview else { return .zero }
    var safe = convert(superview.bounds.inset(by: superview.safeAreaInsets), from: superview)
    let (outer, extra) = (superview.safeAreaInsets, controller?.additionalSafeAreaInsets ?? .zero)
    if transform.ty != 0, System.liftedSafeArea == .lost { return extra }
    if System.liftedSafeArea == .kept { safe.origin.y += transform.ty / transform.d }
    let (above, below) = transform.d < 0 ? (outer.bottom, outer.top) : (outer.top, outer.bottom)
    return UIEdgeInsets(
      top: min(above, max(0, safe.minY - bounds.minY)) + extra.top,
      left: min(outer.left, max(0, safe.minX - bounds.minX)) + extra.left,
      bottom: min(below, max(0, bounds.maxY - safe.maxY)) + extra.bottom,
      right: min(outer.right, max(0, bounds.maxX - safe.maxX)) + extra.right)
  }

  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
    rect.applying(toScreen).applying((view ?? window)?.toScreen.inverted() ?? .identity)
  }

  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect { (view ?? window)?.convert(rect, to: self) ?? rect }

  open func convert(_ rect: CGRect, to coordinateSpace: any UICoordinateSpace) -> CGRect {
    rect.applying(toScreen).applying((coordinateSpace as? UIView)?.toScreen.inverted() ?? .identity)
  }

  open func convert(_ rect: CGRect, from coordinateSpace: any UICoordinateSpace) -> CGRect {
    rect.applying((coordinateSpace as? UIView)?.toScreen ?? .identity).applying(toScreen.inverted())
  }

  open func layoutIfNeeded() {
    solveConstraints()
    for subview in subviews { subview.layoutIfNeeded() }
  }

  private var toSuperview: CGAffineTransform {
    CGAffineTransform(translationX: -bounds.midX, y: -bounds.midY).concatenating(transform)
      .concatenating(CGAffineTransform(translationX: center.x, y: center.y))
  }

  private var toScreen: CGAffineTransform { toSuperview.concatenating(superview?.toScreen ?? .identity) }
}
