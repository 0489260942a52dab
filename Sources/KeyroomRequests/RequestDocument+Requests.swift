import Keyroom

/// A layout, and what happens on it.
package struct ReplayRequest {
  package let layout: ScreenLayout
  package let strategy: Strategy
  package let options: RequestOptions
  package let events: [LocatedEvent]
}

// Each of these reads past a fault if it can, so that the engine's faults can join the reader's in `accept`.
extension RequestDocument {
  @inline(__always)
  package mutating func adjustRequest() throws(InputError) -> AdjustRequest {
    example = .adjust
    var posted = KeyboardNotification(name: .willHide)
    if let notification {
      posted = reader.notification(notification)
    } else if let frame = scene.keyboardFrame {
      posted = KeyboardNotification(name: .didShow, frameEnd: frame)
    } else if isPaste {
      posted.name = .willShow
      posted.preset = KeyboardPreset()
    } else {
      reportMissing("notification")
    }
    guard hasLayout else { throw failure(adding: []) }
    if scene.needsFocus { reader.inferFocus(of: &scene.layout) }
    return AdjustRequest(
      layout: scene.layout, notification: posted, strategy: strategy, options: options.adjust, limits: reader.limits)
  }

  package mutating func replayRequest() throws(InputError) -> ReplayRequest {
    example = .replay
    if events == nil { reportMissing("events") }
    let events = events.map { reader.events($0) } ?? []
    return ReplayRequest(layout: try givenLayout().layout, strategy: strategy, options: options, events: events)
  }

  package func navigationRequest() throws(InputError) -> (layout: ScreenLayout, options: NavigationOptions) {
    (try givenLayout().layout, options.navigation)
  }
}

extension LocatedEvent {
  /// Moves a fault's pointer from the event to the request.
  package func place(_ fault: InputError.Fault) -> InputError.Fault {
    let event = "/events" + (index.map { "/\($0)" } ?? "")
    if let line { return InputError.Fault("Line \(line) of the pasted text: \(fault.detail)", pointer: event) }
    let isElsewhere = fault.pointer.starts(with: "/strategy") || fault.pointer.starts(with: "/options")
    return InputError.Fault(fault.detail, pointer: event + (isElsewhere ? "" : fault.pointer))
  }
}
