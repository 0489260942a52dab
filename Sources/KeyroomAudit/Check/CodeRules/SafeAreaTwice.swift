import KeyroomProjects

enum SafeAreaTwice: HandlerRule {
  static let id = "safe-area-twice"
  static let summary = "The keyboard's whole height goes into an inset or a constraint that already has the safe area."
  static let rationale = """
    The keyboard's frame reaches the bottom of the screen, so it includes the home indicator's strip and any tab bar. \
    Counted twice, that leaves a gap of 34 points or more above the keyboard. In a scroll view's inset it only adds \
    spare scroll range, and is a note.
    """
  static let fix = HandlerExample.fix(
    "take the safe area off: `max(0, keyboardFrame.height - view.safeAreaInsets.bottom)`.")

  static func mistake(in type: SourceType, _ handling: KeyboardHandling, code: AppCode) -> Mistake? {
    let mistakes = handling.show.effects.filter { effect in
      takesWholeHeight(effect, in: handling.show) && hasSafeArea(effect, in: type, code: code)
    }.map { effect in
      let fault = "\(effect.setting) gets the keyboard's whole height, on top of the safe area that it already has."
      let isHarmless = onlyAddsScrollRange(effect, in: handling.show, of: type, code: code)
      var mistake = Mistake(at: effect.place, fault + (isHarmless ? " That only adds spare scroll range." : ""))
      mistake.isHarmless = isHarmless
      return mistake
    }
    return mistakes.first { !$0.isHarmless } ?? mistakes.first
  }

  /// An inset moves nothing unless the handler scrolls too. Nor does the safe area of a controller that is one list.
  private static func onlyAddsScrollRange(_ effect: LayoutEffect, in show: Reaction, of type: SourceType, code: AppCode)
    -> Bool
  {
    let isList = ClassCode.listControllers.contains { code.index.inherits(type, from: $0) }
    return (effect.attribute == .insetBottom || (effect.attribute == .additionalSafeArea && isList))
      && !show.effects.contains { $0.attribute == .offset && $0.target == effect.target }
  }

  /// It follows the keyboard point for point, and takes nothing off.
  private static func takesWholeHeight(_ effect: LayoutEffect, in show: Reaction) -> Bool {
    guard !show.effects.contains(where: { $0.ingredients.contains(.safeArea) }) else { return false }
    var screen = SampleScreen()
    screen.fullHeight.insert(effect.target)
    var taller = screen
    taller.keyboardHeight += 1
    guard let value = screen.course(of: effect, through: [show])?.last,
      let more = taller.course(of: effect, through: [show])?.last
    else { return false }
    let margin = abs(value) - screen.keyboardHeight
    return abs(abs(more - value) - 1) < 0.01 && (0...largestMargin).contains(margin)
  }

  /// A value that is further than this above the keyboard's height is making room for something else too.
  private static let largestMargin = 24.0

  private static func hasSafeArea(_ effect: LayoutEffect, in type: SourceType, code: AppCode) -> Bool {
    switch effect.attribute {
    case .additionalSafeArea: true
    case .constant: effect.target.outlet.map { code.isTiedToSafeArea(constraint: $0, of: type) } ?? false
    case .insetBottom: effect.target.outlet.map { code.isInsetBySafeArea(scrollView: $0, of: type) } ?? false
    default: false
    }
  }

  static let triggeringExamples = [
    HandlerExample.handlers(
      "The whole height is added to the safe area.", show: "additionalSafeAreaInsets.bottom = frame.height",
      hide: "additionalSafeAreaInsets.bottom = 0"),
    bar("A bar that is pinned to the safe area.", to: "view.safeAreaLayoutGuide", by: "-frame.height"),
  ]

  static let passingExamples = [
    bar("The safe area is taken off.", to: "view.safeAreaLayoutGuide", by: "view.safeAreaInsets.bottom - frame.height"),
    bar("A bar that is pinned to the bottom of the screen.", to: "view", by: "-frame.height"),
  ]

  private static func bar(_ title: String, to anchor: String, by constant: String) -> RuleExample {
    HandlerExample.handlers(
      title, show: "bottom.constant = \(constant)", hide: "bottom.constant = 0",
      members: "lazy var bottom = bar.bottomAnchor.constraint(equalTo: \(anchor).bottomAnchor)\n\n")
  }
}
