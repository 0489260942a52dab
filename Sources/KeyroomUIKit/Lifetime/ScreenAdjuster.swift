#if canImport(UIKit)
  import KeyroomObserver
  import UIKit

  /// Runs a ``Session`` for one controller each time that the keyboard comes up over it.
  @MainActor
  final class ScreenAdjuster {
    private struct Running {
      var session: Session
      let screen: LiveScreen
      let drags: [GestureTarget]
    }

    private weak var host: UIViewController?
    private let settings: RoomSettings
    private var running: Running?
    private var isBusy = false
    private var hasMissedChange = false

    init(host: UIViewController, settings: RoomSettings) {
      self.host = host
      self.settings = settings
    }

    /// Brings the views up to date with the keyboard, the focus and the layout.
    func refresh(for notification: KeyboardNotification? = nil) {
      // Laying out can end editing, which posts notifications from inside this call.
      guard !isBusy else {
        hasMissedChange = true
        return
      }
      (isBusy, hasMissedChange) = (true, false)
      reportingErrors { try update(for: notification) }
      if hasMissedChange { reportingErrors { try update(for: KeyboardWatch.shared.latest) } }
      isBusy = false
    }

    /// As if the keyboard had gone.
    func putBack() {
      guard let layout = running?.screen.restingLayout() else { return finish(with: nil) }
      reportingErrors {
        finish(with: try running?.session.follow(layout, keyboard: KeyboardNotification(name: .willHide)))
      }
    }

    private func update(for notification: KeyboardNotification?) throws {
      guard let host, !standsAside(on: host) else { return putBack() }
      guard let session = running?.session, let layout = running?.screen.restingLayout() else {
        finish(with: nil)
        return try begin(on: host)
      }
      guard session.canFollow(layout, keyboard: notification) else {
        putBack()
        return try begin(on: host)
      }
      show(try running?.session.follow(layout, keyboard: notification))
    }

    private func standsAside(on host: UIViewController) -> Bool {
      let isCovered = host.presentedViewController.map { !($0 is UISearchController) } ?? false
      // UIKit insets a list controller's list, and moves no constraint of the app's.
      let isLookedAfter = host.avoidsKeyboard && settings.namedConstraint == nil
      return isCovered || isLookedAfter || host.view.firstResponderInside.map(settings.excludes) == true
    }

    private func begin(on host: UIViewController) throws {
      let screen = LiveScreen(host: host, settings: settings)
      guard let keyboard = KeyboardWatch.shared.latest, keyboard.name?.isHide != true,
        let layout = screen.restingLayout()
      else { return }
      if let constraint = settings.constraint, constraint.isActive, settings.namedConstraint == nil {
        KeyboardRoom.report(
          "The constraint to move must join a view's bottom to that of its superview or safe area.", in: host)
      }
      let options = settings.options
      var session = try Session(
        layout, strategy: host.avoidsKeyboard ? .constraint : .auto,
        options: AdjustOptions(
          padding: options.distance,
          target: (host.avoidsKeyboard ? nil : host as? any KeyboardRoomMaking).map {
            screen.names.id(of: $0.keyboardScrollView)
          },
          chat: options.chat, restoresOffset: options.restoresOffset))
      let answer = try session.follow(layout, keyboard: keyboard)
      guard !session.isOver else { return }
      running = Running(session: session, screen: screen, drags: followDrags(in: host.view, names: screen.names))
      show(answer)
    }

    /// UIKit posts nothing while a finger scrolls, or drags the keyboard down.
    private func followDrags(in root: UIView, names: ViewNames) -> [GestureTarget] {
      root.family.compactMap { $0 as? UIScrollView }.map { list in
        GestureTarget(list.panGestureRecognizer) { [weak self, weak list] pan in
          guard let self, let list, pan.state == .changed else { return }
          running?.session.dragged.insert(names.id(of: list))
          guard list.dragsKeyboard else { return }
          reportingErrors { self.show(try self.running?.session.drag(to: Double(pan.location(in: nil).y))) }
        }
      }
    }

    private func show(_ answer: Answer?) {
      guard let running, let answer else { return }
      guard !running.session.isOver else { return finish(with: answer) }
      KeyboardRoom.lastRecording = running.session.recording
      running.screen.apply(answer, isLast: false)
    }

    private func finish(with answer: Answer?) {
      guard let ended = running else { return }
      running = nil
      KeyboardRoom.lastRecording = ended.session.recording
      for drag in ended.drags { drag.remove() }
      ended.screen.apply(answer, isLast: true)
    }

    /// A screen that the engine refuses is left as the app made it.
    private func reportingErrors(_ work: () throws -> Void) {
      do {
        try work()
      } catch {
        KeyboardRoom.report("\(error)", in: host)
        finish(with: nil)
      }
    }
  }
#endif
