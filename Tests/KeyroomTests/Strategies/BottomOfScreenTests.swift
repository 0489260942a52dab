import Keyroom
import Testing

/// Views at the bottom of a 390 × 844 screen, whose safe area ends at 810. The keyboard's top is at 508.
@Suite struct BottomOfScreenTests {
  private func root(_ children: LayoutView...) -> LayoutView {
    LayoutView("root", .view, rect(0, 0, 390, 844), children)
  }

  // MARK: A lost safe area

  @Test(arguments: [Strategy.auto, .transform], [0.0, 8, 20, 40])
  func aFieldOnTheSafeAreaIsClearWhetherOrNotThatIsLost(strategy: Strategy, gap: Double) throws {
    let answer = try ScreenLayout.notched(root(.field("f", y: 766 - gap)), focus: "f").shown(strategy)
    // Sunk by 34, it ends at 844 − gap. No lift passes the keyboard's 336.
    #expect(answer.ty("root") == -min(336, 844 - gap + 10 - 508))
  }

  @Test func whatStandsOnSuchAViewSinksWithIt() throws {
    let layout = ScreenLayout.notched(root(.field("f", y: 680), .button("go", y: 744)), focus: "f")
    #expect(try layout.shown().ty("root") == -(724 + 34 + 10 - 508))
  }

  @Test func aConstraintToTheSafeAreaCountsAtAnyDistance() throws {
    let field = LayoutView.field("f", y: 600) { $0.bottomConstraint = BottomConstraint(constant: 166, to: .safeArea) }
    #expect(try ScreenLayout.notched(root(field), focus: "f").shown(.transform).ty("root") == -(644 + 34 + 10 - 508))
  }

  @Test func nothingIsAddedForAViewThatCannotSink() throws {
    let high = ScreenLayout.notched(root(.field("f", y: 600), .button("go", y: 744)), focus: "f")
    #expect(try high.shown().ty("root") == -146)
    // Lifted itself, it has no subview to sink.
    #expect(try ScreenLayout.notched(.field("f", y: 766), focus: "f").shown().ty("f") == -312)
  }

  // MARK: A kept view with no constraint

  private var pinnedUnderList: ScreenLayout {
    let form = LayoutView.scroll(
      "form", rect(0, 47, 390, 797), content: 700, [.field("f", y: 60), .field("g", y: 600)])
    return .notched(root(form, .button("pay", y: 744)), focus: "f", keep: ["pay"])
  }

  @Test func itIsLiftedAloneAndTheListClearsIt() throws {
    let answer = try pinnedUnderList.shown()
    // It ends 10 above the keyboard, so it starts at 448, and the list runs to 844.
    #expect([answer.ty("root"), answer.ty("pay"), answer.inset("form")?.bottom] == [0, -296, 396])
    #expect(answer.visibility.map(\.after) == [.visible, .visible] && answer.warnings.isEmpty)
  }

  @Test func aHidePutsItBack() throws {
    var resigned = pinnedUnderList
    resigned.focus = nil
    #expect(try resigned.adjust(for: .hide).ty("pay") == 0)
  }

  @Test func itsFooterGoesWithIt() throws {
    let footer = LayoutView("footer", .view, rect(0, 720, 390, 124), [.button("pay", y: 16)])
    let answer = try ScreenLayout.notched(root(.field("f", y: 100), footer), focus: "f", keep: ["pay"]).shown()
    #expect(answer.ty("footer") == -336 && answer.sight("pay")?.after == .visible)
  }

  @Test func itIsNotLiftedOverAnotherField() throws {
    let layout = ScreenLayout.notched(
      root(.field("f", y: 100), .field("other", y: 450), .button("pay", y: 744)), focus: "f", keep: ["pay"])
    let answer = try layout.shown()
    #expect(answer.ty("pay") == 0 && answer.codes == ["does-not-fit"])
  }

  @Test func anotherStrategyNamesTheRemedy() throws {
    #expect(
      try pinnedUnderList.shown(.offset).warnings.first?.detail.hasSuffix("auto strategy can lift it alone.") == true)
  }
}
