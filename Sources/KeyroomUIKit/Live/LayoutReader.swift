#if canImport(UIKit)
  import KeyroomObserver
  import UIKit

  /// Reads a controller's views into a layout, as they stand, but with the app's own insets.
  @MainActor
  struct LayoutReader {
    private let host: UIViewController
    private let window: UIWindow
    private let focus: UIView?
    private let names: ViewNames
    private let ledger: Ledger
    private let kept: [UIView]
    /// Views to list even if they are plain and empty.
    private let wanted: [UIView]
    /// A view outside the controller's, as a bar that a table view controller adds to its navigation controller's view.
    private let outsider: UIView?

    /// There is nothing to read while the controller's view is in no window.
    init?(
      _ host: UIViewController, names: ViewNames, ledger: Ledger, keeping kept: [UIView] = [],
      moving moved: UIView? = nil
    ) {
      guard let window = host.viewIfLoaded?.window else { return nil }
      self.host = host
      self.window = window
      self.names = names
      self.ledger = ledger
      self.kept = kept
      wanted = kept + [moved].compactMap { $0 }
      outsider = moved.flatMap {
        $0.window === window && !$0.isDescendant(of: host.view) && !host.view.isDescendant(of: $0) ? $0 : nil
      }
      focus = host.view.firstResponderInside
    }

    func layout() -> ScreenLayout {
      let root: UIView = host.view
      let safeRect = Rect(root.convert(root.bounds.inset(by: root.safeAreaInsets), to: window))
      let place = window.placeOnScreen
      var layout = ScreenLayout(
        screen: place?.screen ?? Size(window.bounds.size),
        safeArea: Insets(around: safeRect, in: Size(window.bounds.size)),
        views: [root, outsider].compactMap { $0.flatMap { read($0, in: window, origin: .zero, depth: 1) } })
      layout.scale = place?.scale
      layout.window = place?.frame
      layout.inNavigationController = host.navigationController != nil
      if let accessory = host.keyboardAccessory, accessory.window != nil {
        layout.addAccessoryBar(id: names.id(of: accessory), height: Double(accessory.bounds.height))
      }

      // A custom input view can sit inside a control, whose own subviews are not listed.
      let listed = Set(layout.allViews.map(\.id))
      let around = focus.map { Array(sequence(first: $0) { $0.superview }.prefix { !isLeftAlone($0) }) } ?? []
      guard around.contains(root) else { return layout }
      layout.focus = around.filter { $0 !== root }.map(names.id).first(where: listed.contains)
      if layout.focus != nil { layout.keepVisible = kept.map(names.id).filter(listed.contains) }
      return layout
    }

    /// `space` is the nearest scroll view or the window, and `origin` is where the view's superview starts in it.
    /// A view that the engine would refuse is left out.
    private func read(_ view: UIView, in space: UIView, origin: Point, depth: Int) -> LayoutView? {
      let rect = Rect(view.convert(view.bounds, to: space))
      guard rect.relative(to: origin).isUsable, depth <= InputLimits().depth else { return nil }
      let type = isLeftAlone(view) ? .view : ViewType(of: view)
      var result = LayoutView(id: names.id(of: view), type: type, frame: rect.relative(to: origin))
      guard !isLeftAlone(view) else { return result }

      result.isEnabled = view.isUserInteractionEnabled && (view as? UIControl)?.isEnabled != false
      if view.tag != 0 { result.tag = view.tag }
      if let field = view as? UITextField {
        result.keyboardType = KeyboardType(field.keyboardType)
      } else if let textView = view as? UITextView {
        result.keyboardType = KeyboardType(textView.keyboardType)
        result.isEnabled = result.isEnabled && textView.isEditable
        if textView === focus { result.caret = textView.caretLine }
      }
      let scrollView = view as? UIScrollView
      if let scrollView { result.scroll = properties(of: scrollView) }
      guard !type.isField else { return result }

      for subview in view.subviews where isShown(subview) {
        let origin = scrollView == nil ? rect.origin : .zero
        guard let child = read(subview, in: scrollView ?? space, origin: origin, depth: depth + 1) else { continue }
        let matters = child.type != .view || !child.children.isEmpty || subview === focus || wanted.contains(subview)
        if matters { result.children.append(child) }
      }
      return result
    }

    private func properties(of view: UIScrollView) -> ScrollProperties {
      var scroll = ScrollProperties()
      scroll.contentSize = Size(view.contentSize)
      scroll.contentOffset = Point(view.contentOffset)
      scroll.contentInset = Insets(view.contentInset)
      scroll.adjustedContentInset = Insets(view.adjustedContentInset)
      scroll.replaceContentInset(
        top: Double(ledger.resting(\.contentInset.top, of: view)),
        bottom: Double(ledger.resting(\.contentInset.bottom, of: view)))
      scroll.scrollIndicatorInsets = Insets(view.verticalScrollIndicatorInsets)
      scroll.scrollIndicatorInsets.top = Double(ledger.resting(\.verticalScrollIndicatorInsets.top, of: view))
      scroll.scrollIndicatorInsets.bottom = Double(ledger.resting(\.verticalScrollIndicatorInsets.bottom, of: view))
      scroll.contentInsetAdjustmentBehavior = InsetAdjustmentBehavior(view.contentInsetAdjustmentBehavior)
      scroll.automaticallyAdjustsScrollIndicatorInsets = view.automaticallyAdjustsScrollIndicatorInsets
      scroll.isScrollEnabled = view.isScrollEnabled
      scroll.isPagingEnabled = view.isPagingEnabled
      scroll.alwaysBounceVertical = view.alwaysBounceVertical
      scroll.isInverted = view.transform.d < 0
      scroll.mendLengths()
      return scroll
    }

    private func isLeftAlone(_ view: UIView) -> Bool { view !== host.view && view.isLookedAfter }

    /// A field for a one-time code is often invisible, under the boxes that show its digits.
    private func isShown(_ view: UIView) -> Bool {
      (!view.isHidden && view.alpha > 0) || focus?.isDescendant(of: view) == true
    }
  }
#endif
