import Keyroom
import TestSupport
import Testing

/// A caret counts only where its field does not fit. The keyboard's top is at 407.
@Suite struct CaretTests {
  private func form(_ field: LayoutView) -> ScreenLayout {
    .se(.scroll("form", rect(0, 20, 375, 647), content: 1500, [field]), focus: field.id)
  }

  @Test(arguments: [
    rect(0, 0, 0, 0), rect(8, 10, 2, 0), rect(.infinity, .infinity, 0, 0), rect(.infinity, .infinity, 2, 22),
    rect(0, .nan, 2, 22), rect(-9e307, -9e307, 1.7e308, 1.7e308),
  ])
  func anEmptyOrInfiniteCaretMarksNoPlace(caret: Rect) throws {
    let tall = LayoutView("notes", .textView, rect(0, 500, 375, 700))
    var marked = tall
    marked.caret = caret
    #expect(try form(marked).shown() == form(tall).shown())
  }

  @Test(arguments: [Strategy.auto, .offset, .transform])
  func aFieldThatFitsIsShownWhole(strategy: Strategy) throws {
    let field = LayoutView("name", .textField, rect(20, 500, 335, 56)) { $0.caret = rect(8, 4, 0, 22) }
    let sight = try form(field).shown(strategy).sight("name")
    #expect(sight?.frame.maxY == 397 && sight?.after == .visible && sight?.caret == .visible)
  }

  @Test func aCaretNeverShowsLessOfItsField() throws {
    var compared = 0
    for seed in 0..<500 {
      var random = SeededGenerator(seed: seed)
      let plain = ScreenLayout(randomWith: &random)
      let marked = plain.changingViews { if $0.type == .textField { $0.caret = rect(8, 4, 2, 20) } }
      let show = plain.show(height: random.length(44...400))
      for (strategy, answer) in try plain.answers(for: show) where answer.visibility[0].after == .visible {
        let other = try marked.adjust(for: show, strategy: strategy)
        #expect(other.visibility[0].after == .visible, "seed \(seed)")
        compared += 1
      }
    }
    #expect(compared > 1000)
  }

  @Test func visibilityTellsWhetherTheCaretOfATallFieldIsInSight() throws {
    let notes = LayoutView("notes", .textView, rect(0, 100, 375, 700)) {
      $0.scroll.isScrollEnabled = false
      $0.caret = rect(10, 500, 2, 20)
    }
    let sights = try [Strategy.none, .offset].map { try form(notes).shown($0).sight("notes") }
    #expect(sights.map { $0?.after } == [.partial, .partial] && sights.map { $0?.caret } == [.hidden, .visible])
    #expect(try form(.field("plain", y: 100)).shown().sight("plain")?.caret == nil)
  }

  @Test func aCaretThatItsOwnTextViewCutsOffIsOutOfSight() throws {
    let notes = LayoutView("notes", .textView, rect(0, 100, 375, 100)) { $0.caret = rect(0, 150, 2, 20) }
    let sights = try [Strategy.none, .auto].map { try ScreenLayout.se(notes, focus: "notes").shown($0).sight("notes") }
    #expect(sights.map { $0?.caret } == [.hidden, .visible])
  }

  @Test func aReplayFollowsTheCaretPastTheEndOfTheText() throws {
    let layout = ScreenLayout.se(LayoutView("notes", .textView, rect(0, 20, 375, 647)), focus: "notes")
    var replay = try Replay(layout: layout)
    let events: [ReplayEvent] = [
      .notification(layout.show()), .caret(rect(0, 400, 2, 20)), .caret(rect(0, 900, 2, 20)),
    ]
    let steps = try events.map { try replay.apply($0).answer }
    // 20 + 420 + 10 − 407. The text then ends with the caret, at 920, and the range at 920 − 647 + 260.
    #expect(steps.map { $0.offset("notes")?.y } == [0, 43, 533])
    #expect(steps.map { $0.sight("notes")?.caret } == [nil, .visible, .visible])

    _ = try replay.apply(.focus(nil))
    let error = #expect(throws: InputError.self) { try replay.apply(.caret(rect(0, 0, 2, 20))) }
    #expect(error?.faults.map(\.pointer) == ["/caret"])
  }
}
