/// Holds `auto` to its promise: a focus, or a top bar, that was in sight stays in sight.
struct HarmCheck {
  private let start: AdjustedScreen
  private let barsInSight: [ViewIndex]
  let bottom: BottomViews

  /// `start` has the keyboard up, and nothing adjusted yet.
  init(start: AdjustedScreen, bottom: BottomViews) {
    self.start = start
    barsInSight = Headroom(on: start).topBars.filter { start.sight(of: $0).extent == .visible }
    self.bottom = bottom
  }

  /// It shows all that it could of the focus, and the kept views at the bottom, and loses no bar.
  func isFaultless(_ end: AdjustedScreen) -> Bool {
    end.focusSight == .whole && end.shows(bottom.kept) && end.shows(barsInSight)
  }

  func isHarmless(_ end: AdjustedScreen) -> Bool {
    end.focusSight >= start.focusSight && end.shows(barsInSight)
  }

  func isBetter(_ one: AdjustedScreen, than other: AdjustedScreen) -> Bool {
    let (first, second) = (one.focusSight, other.focusSight)
    return first == second ? one.shows(bottom.kept) && !other.shows(bottom.kept) : first > second
  }
}

private enum FocusSight: Comparable {
  case hidden, partial, caretAlone
  /// Or the caret of a field that is too tall to show.
  case whole
}

extension AdjustedScreen {
  /// With no focus, nothing is missing.
  fileprivate var focusSight: FocusSight {
    guard let focus = tree.focus else { return .whole }
    let caret = sightOfCaret(in: focus)
    switch (caret ?? sight(of: focus)).extent {
    case .hidden: return .hidden
    case .partial: return .partial
    case .visible:
      let couldFit = caret != nil && caretToShow(of: focus, fitting: heightAboveKeyboard) == nil
      return couldFit && sight(of: focus).extent != .visible ? .caretAlone : .whole
    }
  }

  fileprivate func shows(_ views: [ViewIndex]) -> Bool {
    views.allSatisfy { sight(of: $0).extent == .visible }
  }
}
