#if canImport(UIKit)
  import KeyroomObserver
  import UIKit

  /// One controller's views while the keyboard is up: it reads them at rest, and sets the engine's values on them.
  @MainActor
  final class LiveScreen {
    let names = ViewNames()
    private let ledger = Ledger()
    private let settings: RoomSettings
    private weak var host: UIViewController?
    private var response: ConstraintResponse?
    /// Where each lifted view was put, by id.
    private var liftedOrigins: [String: CGPoint] = [:]
    /// That of the controller's view, as it was last read.
    private var restingSafeArea = UIEdgeInsets.zero

    init(host: UIViewController, settings: RoomSettings) {
      self.host = host
      self.settings = settings
    }

    // MARK: Reading

    /// The screen as it would be with no keyboard, but with the present offsets.
    func restingLayout() -> ScreenLayout? {
      var layout: ScreenLayout?
      // Nothing is drawn before the moves are back, so the user sees none of this.
      UIView.performWithoutAnimation {
        layOut()
        acceptNewFrames()
        guard ledger.hasMovedViews else {
          layout = read()
          return
        }
        let redoMoves = layOutKeepingOffsets { ledger.undoMoves() }
        layout = read()
        layOutKeepingOffsets { redoMoves() }
      }
      return layout
    }

    private func read() -> ScreenLayout? {
      let kept = settings.kept.compactMap(\.object)
      let named = settings.namedConstraint
      guard let host, let reader = LayoutReader(host, names: names, ledger: ledger, keeping: kept, moving: named?.view)
      else { return nil }
      var layout = reader.layout()
      restingSafeArea = host.view.safeAreaInsets
      guard let named else { return layout }

      // Auto Layout knows which views follow the constraint, so it is asked once, with a trial constant.
      if response == nil {
        let resting = named.model
        layOutKeepingOffsets { named.constraint.constant = CGFloat(ConstraintResponse.trialConstant(for: resting)) }
        response = ConstraintResponse(from: layout, to: reader.layout())
        layOutKeepingOffsets { named.constraint.constant = CGFloat(resting.constant) }
      }
      response?.add(named.model, to: names.id(of: named.view), in: &layout)
      return layout
    }

    /// A container may set its child's frame during a lift. UIKit then moves the centre to make up for the transform, and
    /// the view would end up too low once that came off. So the frame is taken as the view's resting one.
    private func acceptNewFrames() {
      for (id, origin) in liftedOrigins {
        guard let view = names[id], view.translatesAutoresizingMaskIntoConstraints, view.frame.origin != origin else {
          continue
        }
        let (frame, lifted) = (view.frame, view.transform.ty)
        view.transform.ty = ledger.resting(\.transform.ty, of: view)
        view.frame = frame
        view.transform.ty = lifted
        liftedOrigins[id] = view.frame.origin
      }
    }

    /// UIKit moves the offset of a scroll view that changes size.
    private func layOutKeepingOffsets<Result>(after change: () -> Result) -> Result {
      let scrollViews = host?.view.family.compactMap { $0 as? UIScrollView } ?? []
      let offsets = scrollViews.map(\.contentOffset)
      let result = change()
      layOut()
      for (view, offset) in zip(scrollViews, offsets) where view.contentOffset != offset { view.contentOffset = offset }
      return result
    }

    /// A safe area comes from the superview, and the named constraint can lie outside the controller's view.
    private func layOut() {
      (host?.view.superview ?? host?.view)?.layoutIfNeeded()
      settings.namedConstraint?.view.superview?.layoutIfNeeded()
    }

    // MARK: Writing

    /// With `isLast`, whatever the answer leaves changed is put back too.
    func apply(_ answer: Answer?, isLast: Bool) {
      let animation = answer?.animation
      let curve = UIView.AnimationOptions(rawValue: UInt(animation?.options ?? 0))
      let options = curve.union([.beginFromCurrentState, .allowUserInteraction])
      let adjustments = answer?.adjustments ?? []
      UIView.animate(withDuration: animation?.duration ?? 0, delay: 0, options: options) { [self] in
        // Sizes first, then insets, then offsets, since UIKit clamps an offset when either of the others changes.
        for adjustment in adjustments { move(by: adjustment) }
        layOut()
        keepSafeArea()
        for adjustment in adjustments { inset(by: adjustment) }
        if isLast {
          ledger.putBack()
          layOut()
        }
        for adjustment in adjustments { scroll(by: adjustment) }
      }
    }

    private func move(by adjustment: Adjustment) {
      if let constant = adjustment.constant, let constraint = settings.constraint {
        ledger.set(\.constant, of: constraint, to: constant, movesViews: true)
      }
      if let translation = adjustment.translationY, let view = names[adjustment.view] {
        let own = Double(ledger.resting(\.transform.ty, of: view))
        ledger.set(\.transform.ty, of: view, to: own + translation, movesViews: true)
        liftedOrigins[adjustment.view] = translation == 0 ? nil : view.frame.origin
      }
    }

    /// UIKit may take the safe area from a lifted view, and what is pinned to that would move. Whatever has gone is added
    /// back, so nothing is if UIKit takes none.
    private func keepSafeArea() {
      guard let host else { return }
      let isLifted = liftedOrigins[names.id(of: host.view)] != nil
      let edges: [WritableKeyPath<UIEdgeInsets, CGFloat>] = [\.top, \.left, \.bottom, \.right]
      let (present, added) = (host.view.safeAreaInsets, host.additionalSafeAreaInsets)
      for edge in edges {
        let property = (\UIViewController.additionalSafeAreaInsets).appending(path: edge)
        let own = ledger.resting(property, of: host)
        let wanted = added[keyPath: edge] + restingSafeArea[keyPath: edge] - present[keyPath: edge]
        ledger.set(property, of: host, to: Double(isLifted ? max(own, wanted) : own).denoised, movesViews: true)
      }
      if host.additionalSafeAreaInsets != added { layOut() }
    }

    private func inset(by adjustment: Adjustment) {
      guard let view = names[adjustment.view] as? UIScrollView, let content = adjustment.contentInset,
        let indicators = adjustment.scrollIndicatorInsets
      else { return }
      ledger.set(\.contentInset.top, of: view, to: content.top)
      ledger.set(\.contentInset.bottom, of: view, to: content.bottom)
      ledger.set(\.verticalScrollIndicatorInsets.top, of: view, to: indicators.top)
      ledger.set(\.verticalScrollIndicatorInsets.bottom, of: view, to: indicators.bottom)
    }

    private func scroll(by adjustment: Adjustment) {
      guard let view = names[adjustment.view] as? UIScrollView, let offset = adjustment.contentOffset,
        !view.isDragging, !view.isDecelerating, view.contentOffset != CGPoint(offset)
      else { return }
      // Unlike the property, this stops a scroll that UIKit has begun.
      view.setContentOffset(CGPoint(offset), animated: false)
    }
  }
#endif
