/// How a strategy goes about its work. The defaults suit a form.
public struct AdjustOptions: Equatable, Sendable {
  /// Where scrolling puts the target in the free band.
  public enum Align: String, CaseIterable, Sendable {
    /// Wherever takes the least scroll.
    case nearest
    /// In the middle.
    case center
    /// At the top, below its padding.
    case top
  }

  /// How far a transform lifts.
  public enum Lift: String, CaseIterable, Sendable {
    /// As little as shows the target with its padding.
    case least
    /// By the keyboard's whole overlap.
    case keyboard
  }

  /// What to do about a keyboard that an app may choose to leave alone.
  public enum Avoidance: String, CaseIterable, Sendable {
    /// Leave the screen as it is.
    case ignore
    /// Make room as for any other keyboard.
    case avoid
  }

  /// When a list's content follows the keyboard.
  public enum Chat: String, CaseIterable, Sendable {
    /// Wherever the list is scrolled to.
    case always
    /// Only within 20 points of its end.
    case whenAtEnd
    /// Not at all. The list gets the inset.
    case never
  }

  /// The gap to leave around the target, where there is room.
  public var padding = 10.0
  /// Where scrolling puts the target.
  public var align = Align.nearest
  /// The id of the one view to adjust. `nil` lets the strategy choose.
  public var target: String?
  /// How far a transform lifts.
  public var lift = Lift.least
  /// What to do about a floating or undocked keyboard.
  public var floating = Avoidance.ignore
  /// What to do about another app's keyboard.
  public var nonLocal = Avoidance.avoid
  /// Makes lists keep their distance to the keyboard, and not scroll to the focus.
  public var chat: Chat?
  /// The overlap before this notification, from which a chat list shifts and samples start.
  public var previousOverlap = 0.0
  /// Frames a second of animation to return.
  public var samples: Double?
  /// In a ``Replay``, a hide brings back each offset from before the show, unless the user has scrolled that view.
  public var restoresOffset = false

  /// The defaults.
  public init() {}

  /// The defaults, but for what is given: `AdjustOptions(padding: 16, align: .center)`.
  public init(
    padding: Double = 10, align: Align = .nearest, target: String? = nil, lift: Lift = .least,
    floating: Avoidance = .ignore, nonLocal: Avoidance = .avoid, chat: Chat? = nil, previousOverlap: Double = 0,
    samples: Double? = nil, restoresOffset: Bool = false
  ) {
    self.padding = padding
    self.align = align
    self.target = target
    self.lift = lift
    self.floating = floating
    self.nonLocal = nonLocal
    self.chat = chat
    self.previousOverlap = previousOverlap
    self.samples = samples
    self.restoresOffset = restoresOffset
  }

  func check(in tree: ViewTree, faults: inout [InputError.Fault]) {
    if !padding.isUsableGap {
      faults.append(InputError.Fault("The padding is 0 or more points.", pointer: "/options/padding"))
    }
    if !previousOverlap.isUsableGap {
      faults.append(InputError.Fault("The previous overlap is 0 or more points.", pointer: "/options/previousOverlap"))
    }
    if let samples, !(samples >= 1 && samples <= 1000) {
      faults.append(InputError.Fault("Samples are 1 to 1000 frames a second.", pointer: "/options/samples"))
    }
    if let target, tree.index(of: target) == nil { faults.append(tree.unknownView(target, at: "/options/target")) }
  }
}
