import Keyroom
import TestSupport
import Testing

/// What always holds, with default options, on seeded random screens.
@Suite struct InvariantTests {
  private func forEachScreen(_ check: (ScreenLayout, KeyboardNotification, Comment) throws -> Void) rethrows {
    for seed in 0..<500 {
      var random = SeededGenerator(seed: seed)
      let layout = ScreenLayout(randomWith: &random)
      try check(layout, layout.show(height: random.length(44...400)), "seed \(seed)")
    }
  }

  @Test func theInsetIsNeverBelowTheAppsOwn() throws {
    var grown = 0
    try forEachScreen { layout, show, seed in
      for (_, answer) in try layout.answers(for: show) {
        for view in layout.allViews {
          guard let inset = answer.inset(view.id) else { continue }
          #expect(inset.bottom >= view.scroll.contentInset.bottom && inset.top >= view.scroll.contentInset.top, seed)
          if inset != view.scroll.contentInset { grown += 1 }
        }
      }
    }
    #expect(grown > 300)
  }

  @Test func offsetMatchesABruteForceSearch() throws {
    var (shown, moved) = (0, 0)
    for seed in 0..<600 {
      let form = RandomForm(seed: seed)
      let answer = try form.layout.adjust(for: form.layout.show(height: form.keyboardHeight), strategy: .offset)
      let offset = try #require(answer.offset("form")).y
      let legal = form.legalOffsets
      #expect(legal.contains(offset), "seed \(seed): out of range")

      guard let most = legal.compactMap(form.padding).max() else { continue }
      let leastMove = legal.filter { form.padding(at: $0) == most }.map { abs($0 - form.givenOffset) }.min()
      #expect(form.padding(at: offset) == most, "seed \(seed)")
      #expect(abs(offset - form.givenOffset) == leastMove, "seed \(seed)")
      #expect(answer.sight("field")?.after == .visible, "seed \(seed)")
      shown += 1
      if leastMove != 0 { moved += 1 }
    }
    // The search must see both outcomes often, or it proves little.
    #expect(moved > 300 && shown - moved > 20)
  }

  @Test func offsetLeavesATargetThatIsInSightWithItsPadding() throws {
    var checked = 0
    for seed in 0..<200 {
      let form = RandomForm(seed: seed)
      guard let offset = form.legalOffsets.last(where: { form.padding(at: $0) == 10 }) else { continue }
      let layout = form.layout.changingViews { $0.scroll.contentOffset = Point(x: 0, y: offset) }
      #expect(
        try layout.adjust(for: layout.show(height: form.keyboardHeight), strategy: .offset).offset("form")?.y == offset)
      checked += 1
    }
    #expect(checked > 80)
  }

  @Test func transformLeavesATargetThatIsInSightWithItsPadding() throws {
    var random = SeededGenerator(seed: 1)
    for _ in 0..<200 {
      let height = random.length(44...400)
      let field = LayoutView.field("field", y: random.length(20...Int(667 - height - 54)))
      let layout = ScreenLayout.se(LayoutView("root", .view, rect(0, 0, 375, 667), [field]), focus: "field")
      #expect(try layout.adjust(for: layout.show(height: height), strategy: .transform).ty("root") == 0)
    }
  }

  @Test func postingTheOffsetBackGivesTheSameAdjustments() throws {
    try forEachScreen { layout, show, seed in
      for (strategy, answer) in try layout.answers(for: show) where strategy == .offset || strategy == .auto {
        let scrolled = layout.changingViews {
          $0.scroll.contentOffset = answer.offset($0.id) ?? $0.scroll.contentOffset
        }
        let again = try scrolled.adjust(for: show, strategy: strategy)
        #expect(again.adjustments == answer.adjustments, seed)
      }
    }
  }

  @Test func aHideReturnsEverythingToRest() throws {
    try forEachScreen { layout, show, seed in
      var hide = show
      hide.name = .willHide
      var resigned = layout
      resigned.focus = nil
      for (strategy, shown) in try layout.answers(for: show) {
        for screen in [layout, resigned] {
          let hidden = try screen.adjust(for: hide, strategy: strategy)
          #expect(hidden.isAtRest(in: layout), seed)
          // It must also name every view that the show moved.
          let listed = hidden.adjustments.map { [$0.view, $0.strategy.name] }
          #expect(shown.adjustments.allSatisfy { listed.contains([$0.view, $0.strategy.name]) }, seed)
        }
      }
    }
  }

  @Test func wrappingTheViewsChangesNoInsetOffsetOrConstant() throws {
    try forEachScreen { layout, show, seed in
      var wrapped = layout
      wrapped.views = [LayoutView("wrapper", .view, Rect(size: layout.screen), layout.views)]
      for (strategy, answer) in try layout.answers(for: show) {
        let adjustments = try wrapped.adjust(for: show, strategy: strategy).adjustments
        // A lifted wrapper takes along what a constraint has moved, so `auto` may then leave that constraint alone.
        // It also takes along a kept view that would else be lifted by itself.
        let lifts = (adjustments + answer.adjustments).contains { $0.translationY ?? 0 != 0 }
        if strategy == .auto && lifts && (layout.strategies.contains(.constraint) || !layout.keepVisible.isEmpty) {
          continue
        }
        let values = adjustments.filter { $0.strategy != .transform }
        #expect(values == answer.adjustments.filter { $0.strategy != .transform }, seed)
      }
    }
  }
}
