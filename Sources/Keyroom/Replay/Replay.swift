/// A screen and its keyboard over time. It is a pure value: the same events always give the same steps.
///
/// ```swift
/// var replay = try Replay(layout: layout)
/// let shown = try replay.apply(.notification(willShow))
/// let movedOn = try replay.apply(.key(.return))
/// ```
public struct Replay: Sendable {
  let strategy: Strategy
  let options: AdjustOptions
  let navigation: NavigationOptions
  let limits: InputLimits

  /// The screen at rest, with the present focus and offsets.
  var resting: ViewTree
  var order: FocusOrder
  /// The screen as the last step left it.
  var screen: AdjustedScreen
  /// The notification that put the keyboard where it is.
  var notification: KeyboardNotification
  /// Whatever has been managed stays listed, so that a view that the focus has left is put back.
  var everManaged: [AdjustedScreen.Managed] = []
  /// With `restoresOffset`, the offsets that a hide is to bring back, by id.
  var offsetsBeforeShow: [String: Point] = [:]

  /// Starts on a screen at rest, or under a keyboard of the options' `previousOverlap`.
  public init(
    layout: ScreenLayout, strategy: Strategy = .auto, options: AdjustOptions = AdjustOptions(),
    navigation: NavigationOptions = NavigationOptions()
  ) throws(InputError) {
    try self.init(layout: layout, strategy: strategy, options: options, navigation: navigation, limits: InputLimits())
  }

  package init(
    layout: ScreenLayout, strategy: Strategy, options: AdjustOptions, navigation: NavigationOptions, limits: InputLimits
  ) throws(InputError) {
    self.strategy = strategy
    self.options = options
    self.navigation = navigation
    self.limits = limits
    resting = try Self.validated(layout, strategy: strategy, options: options, limits: limits)
    order = FocusOrder(resting, options: navigation)
    let keyboard = KeyboardPlacement(overlap: options.previousOverlap, in: resting)
    let origin = resting.windowOnScreen.origin
    notification = KeyboardNotification(frameEnd: keyboard.frame.offsetBy(dx: origin.x, dy: origin.y))
    screen = AdjustedScreen(resting, keyboard: keyboard, options: options)
    screen.movesOffsets = false
    screen.apply(strategy)
  }

  /// Moves on by one event. An event that throws changes nothing. Its faults point into the event, as `/focus`.
  public mutating func apply(_ event: ReplayEvent) throws(InputError) -> ReplayStep {
    try advance(event).step
  }

  package mutating func advance(_ event: ReplayEvent) throws(InputError) -> (step: ReplayStep, transition: Transition) {
    try limits.spend(resting.costOfCopy + Cost.entry)
    var next = self
    var start = screen
    var effect = Effect.nothing
    var animation = KeyboardAnimation(KeyboardNotification())
    var warnings: [Warning] = []
    switch event.kind {
    case .notification(let posted):
      try next.receive(posted, warnings: &warnings)
      animation = KeyboardAnimation(posted)
    case .layout(let layout):
      start = try next.change(to: layout, warnings: &warnings)
    case .scroll(let id, let x, let y):
      try next.scroll(id, x: x, y: y)
      animation = KeyboardAnimation(KeyboardNotification(duration: 0))
    case .drag(let top):
      try next.drag(to: top)
      animation = KeyboardAnimation(KeyboardNotification(duration: 0))
    case .caret(let rect):
      try next.moveCaret(to: rect)
    case .focus(let id):
      effect = try screen.effect(ofFocusing: id)
    case .tap(let point):
      effect = try screen.effect(ofTapAt: point)
    case .key(let key):
      effect = screen.effect(of: key, order: order)
    }
    try next.perform(effect, warnings: &warnings)

    var transition = try Transition(from: start, to: next.screen, animation: animation, limits: limits)
    transition.answer.warnings = warnings + transition.answer.warnings
    self = next
    let step = ReplayStep(
      answer: transition.answer, focus: resting.focus.map { resting.nodes[$0].id }, action: effect.action,
      pressed: effect.button.map { resting.nodes[$0].id })
    return (step, transition)
  }

  static func validated(
    _ layout: ScreenLayout, strategy: Strategy, options: AdjustOptions, limits: InputLimits
  ) throws(InputError) -> ViewTree {
    var faults: [InputError.Fault] = []
    let tree = ViewTree(layout, limits: limits, pointer: "/layout", faults: &faults)
    options.check(in: tree, faults: &faults)
    let screen = AdjustedScreen(tree, options: options)
    if faults.isEmpty, let fault = strategy.fault(on: screen) { faults.append(fault) }
    guard faults.isEmpty else { throw InputError(.meaning, faults: faults) }
    return tree
  }
}
