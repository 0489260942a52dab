import Keyroom

/// One stay of the keyboard on one screen. It turns readings of the live views into the events of a `Replay`.
struct Session {
  /// Debug builds only.
  private(set) var recording: Recording?
  private var replay: Replay
  /// The layout that the replay has, with its offsets as the last step left them.
  private var known: ScreenLayout
  private var last: Answer?
  /// Whether UIKit has said that the keyboard will move, and not yet that it did.
  private var isKeyboardMoving = false
  /// The scroll views that a finger has dragged since the last reading.
  var dragged: Set<String> = []

  init(_ layout: ScreenLayout, strategy: Strategy, options: AdjustOptions) throws {
    replay = try Replay(layout: layout, strategy: strategy, options: options)
    known = layout
    #if DEBUG
      recording = Recording(layout: layout, strategy: strategy, options: options)
    #endif
  }

  /// An accessory bar stays when the keyboard goes, and still needs its room.
  var isOver: Bool { last?.keyboard.state == .hidden && !known.views.contains(where: \.isInputAccessoryView) }

  /// A replay keeps its focus through a layout that has none. So if the focus leaves while the keyboard stays, the
  /// screen needs a new session.
  func canFollow(_ live: ScreenLayout, keyboard: KeyboardNotification?) -> Bool {
    known.focus == nil || live.focus != nil || hides(keyboard)
  }

  /// Tells the replay what has changed since the last call. The result is `nil` if nothing has.
  mutating func follow(_ live: ScreenLayout, keyboard: KeyboardNotification?) throws -> Answer? {
    let ignored = scrolledByUIKit(in: live)
    dragged = []
    if let name = keyboard?.name { isKeyboardMoving = name == .willShow || name == .willChangeFrame }
    var answer = try followScrolling(in: live, ignoring: ignored)
    if live.withoutOffsets != known.withoutOffsets {
      known = live
      answer = try send(.layout(live))
      // A new layout scrolls to the focus, which a hide must not do on its way out.
      if hides(keyboard) { answer = try followScrolling(in: live, ignoring: ignored) ?? answer }
    }
    if let keyboard { answer = try send(.notification(keyboard)) }
    return answer
  }

  /// The result is `nil` while the finger is above the keyboard.
  mutating func drag(to fingerY: Double) throws -> Answer? {
    let event = ReplayEvent.drag(keyboardTop: fingerY)
    return outcome(of: event) == last?.keyboard ? nil : try send(event)
  }

  /// UIKit scrolls a field into sight by itself, as it takes the focus and while the keyboard comes up. Its offset knows
  /// nothing of the kept views, and is not the user's choice.
  private func scrolledByUIKit(in live: ScreenLayout) -> Set<String> {
    let focus = live.focus ?? known.focus
    guard let focus, isKeyboardMoving || focus != known.focus else { return [] }
    return Set(live.ancestors(of: focus)).subtracting(dragged)
  }

  private mutating func followScrolling(in live: ScreenLayout, ignoring ignored: Set<String>) throws -> Answer? {
    var answer: Answer?
    let offsets = live.offsets
    for view in known.allViews where view.scroll.isScrollEnabled && !ignored.contains(view.id) {
      guard let old = view.scroll.contentOffset, let new = offsets[view.id] else { continue }
      if old.x.isClose(to: new.x) && old.y.isClose(to: new.y) { continue }
      known.setOffsets([view.id: new])
      answer = try send(.scroll(view.id, x: new.x, y: new.y))
    }
    return answer
  }

  private mutating func send(_ event: ReplayEvent) throws -> Answer {
    let answer = try replay.apply(event).answer
    recording?.append(event)
    let offsets = answer.adjustments.compactMap { adjustment in adjustment.contentOffset.map { (adjustment.view, $0) } }
    known.setOffsets(Dictionary(offsets) { first, _ in first })
    last = answer
    return answer
  }

  private func hides(_ keyboard: KeyboardNotification?) -> Bool {
    keyboard.flatMap { outcome(of: .notification($0)) }?.state == .hidden
  }

  /// Where an event would put the keyboard. One that is refused is refused again, with its reason, when it is sent.
  private func outcome(of event: ReplayEvent) -> KeyboardPlacement? {
    var trial = replay
    return try? trial.apply(event).answer.keyboard
  }
}

extension ScreenLayout {
  fileprivate var offsets: [String: Point] {
    Dictionary(allViews.compactMap { view in view.scroll.contentOffset.map { (view.id, $0) } }) { first, _ in first }
  }

  fileprivate var withoutOffsets: ScreenLayout {
    var layout = self
    layout.editViews { $0.scroll.contentOffset = nil }
    return layout
  }

  fileprivate mutating func setOffsets(_ offsets: [String: Point]) {
    editViews { view in
      if let offset = offsets[view.id] { view.scroll.contentOffset = offset }
    }
  }
}
