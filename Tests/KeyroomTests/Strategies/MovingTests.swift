import Keyroom
import Testing

/// Transforms, constraints, and `auto` choosing among them.
@Suite struct MovingTests {
  private func root(_ children: LayoutView...) -> LayoutView {
    LayoutView("root", .view, rect(0, 0, 375, 667), children)
  }

  @Test func aLiftNeverPassesTheOverlap() throws {
    // 667 + 10 - 407 would be 270.
    #expect(try ScreenLayout.se(root(.field("f", y: 623)), focus: "f").shown(.transform).ty("root") == -260)
  }

  @Test func liftingByTheKeyboardWarnsIfItHidesTheFocus() throws {
    let answer = try ScreenLayout.se(root(.field("f", y: 100)), focus: "f").shown(.transform) { $0.lift = .keyboard }
    #expect(answer.ty("root") == -260 && answer.sight("f")?.after == .hidden && answer.codes == ["focus-hidden"])
  }

  @Test func theTargetOptionLiftsAnInnerView() throws {
    let card = LayoutView("card", .view, rect(0, 400, 375, 200), [.field("f", y: 20)])
    let answer = try ScreenLayout.se(root(card), focus: "f").shown(.transform) { $0.target = "card" }
    #expect(answer.adjustments.map(\.view) == ["card"] && answer.ty("card") == -67)
  }

  @Test func aNegatedConstraintGetsMinusTheGap() throws {
    let button = LayoutView.button("go", y: 597) {
      $0.bottomConstraint = BottomConstraint(constant: -20, isNegated: true)
    }
    let answer = try ScreenLayout.se(root(button), keep: ["go"]).shown(.constraint)
    #expect(answer.constant("go") == -270 && answer.sight("go")?.frame.maxY == 397)
  }

  @Test func anInnerConstraintStartsFromWhereItsSuperviewHasMoved() throws {
    let button = LayoutView.button("go", y: 744) { $0.bottomConstraint = BottomConstraint(constant: 16, to: .safeArea) }
    let sheet = LayoutView("sheet", .view, rect(0, 0, 390, 844), [button]) {
      $0.bottomConstraint = BottomConstraint(effect: .resize)
    }
    let answer = try ScreenLayout.notched(sheet, keep: ["go"]).shown(.constraint)
    // The sheet now ends at 508, which is above the safe bottom, so the button keeps its 16.
    #expect([answer.constant("sheet"), answer.constant("go"), answer.sight("go")?.frame.maxY] == [336, 16, 492])
  }

  @Test func aViewThatIsAlreadyClearKeepsItsConstant() throws {
    let button = LayoutView.button("go", y: 317) { $0.bottomConstraint = BottomConstraint(constant: 300) }
    let answer = try ScreenLayout.se(root(button)).shown()
    #expect(answer.constant("go") == 300 && answer.strategy == .none)
  }

  @Test func autoLiftsWhatNoScrollViewCanShow() throws {
    let answer = try ScreenLayout.se(root(.field("f", y: 400)), focus: "f").shown()
    #expect(answer.strategy == .transform && answer.ty("root") == -47)
  }

  @Test func autoLiftsAScrollViewThatIsWhollyCovered() throws {
    // The view shows the field first: 244 + 10 - 100. The field then ends at 590.
    let strip = LayoutView.scroll("strip", rect(0, 500, 375, 100), content: 400, [.field("f", y: 200)])
    let answer = try ScreenLayout.se(root(strip), focus: "f").shown()
    #expect([answer.offset("strip")?.y, answer.ty("root")] == [154, -193] && answer.sight("f")?.after == .visible)
  }

  @Test func aLiftedTextViewKeepsOnlyTheInsetThatItStillNeeds() throws {
    // Wholly covered at 500 to 600, it is lifted by 600 + 10 − 407 and is then clear.
    let clear = try ScreenLayout.se(root(LayoutView("notes", .textView, rect(0, 500, 375, 100))), focus: "notes")
      .shown()
    #expect(clear.ty("root") == -203 && clear.inset("notes")?.bottom == 0)
    // The lift stops at the keyboard's height of 260, which leaves the 20 points that were off the screen covered.
    let low = try ScreenLayout.se(root(LayoutView("notes", .textView, rect(0, 487, 375, 200))), focus: "notes").shown()
    #expect(low.ty("root") == -260 && low.inset("notes")?.bottom == 20 && low.sight("notes")?.isReachable == true)
  }

  @Test func autoLeavesAConstraintInAScrollViewToTheScroll() throws {
    let login = LayoutView.button("login", y: 577) { $0.bottomConstraint = BottomConstraint(constant: 20) }
    let form = LayoutView.scroll("form", rect(0, 20, 375, 647), content: 647, [.field("f", y: 400), login])
    let answer = try ScreenLayout.se(form, focus: "f", keep: ["login"]).shown()
    // The button ends at 647 in the window, and must end at 397.
    #expect(answer.constant("login") == 20 && answer.offset("form")?.y == 250)
  }

  @Test func autoDoesNotLiftForPaddingAlone() throws {
    let field = LayoutView.field("f", y: 623) { $0.bottomConstraint = BottomConstraint() }
    let answer = try ScreenLayout.se(root(field), focus: "f").shown()
    #expect(answer.strategy == .constraint && answer.ty("root") == 0)
  }

  @Test func autoNamesTheInsetWhenNothingScrolls() throws {
    let form = LayoutView.scroll("form", rect(0, 20, 375, 647), content: 900, [.field("f", y: 100)])
    #expect(try ScreenLayout.se(form, focus: "f").shown().strategy == .inset)
  }

  @Test(arguments: [Strategy.inset, .offset, .constraint])
  func aStrategyThatCannotApplyNamesThoseThatCan(strategy: Strategy) throws {
    let error = try #require(throws: InputError.self) {
      try ScreenLayout.se(root(.field("f", y: 400)), focus: "f").shown(strategy)
    }
    #expect(
      error.faults.map(\.pointer) == ["/strategy"] && error.faults[0].detail.hasSuffix("These can: auto, transform."))
  }

  @Test func theLibraryRefusesLengthsThatAreNotFinite() throws {
    let layout = ScreenLayout.se(root(.field("a", y: 1), .field("b", y: .nan)))
    let error = try #require(throws: InputError.self) { try layout.shown() }
    #expect(error.faults.map(\.pointer) == ["/layout/views/0/children/1/frame"])
  }

  @Test func aFieldsOwnPaddingReplacesTheOption() throws {
    let layout = ScreenLayout.se(root(.field("f", y: 400) { $0.padding = 60 }), focus: "f")
    #expect(try layout.shown { $0.padding = 5 }.ty("root") == -97)
    let error = #expect(throws: InputError.self) { try layout.changingViews { $0.padding = -1 }.shown() }
    #expect(error?.faults.first?.pointer == "/layout/views/0/padding")
  }

  @Test func aLabelNamesAViewThatNoIDDoes() throws {
    let caption = LayoutView("caption", .label, rect(20, 370, 100, 20)) { $0.label = "Card number" }
    let views = root(
      caption, .field("f", y: 400) { $0.label = "Card number" }, .button("go", y: 460) { $0.label = "Pay" })
    let layout = ScreenLayout.se(views, focus: "card number", keep: ["Pay"])
    #expect(try layout.shown().visibility.map(\.view) == ["f", "go"])
    var replay = try Replay(layout: .se(views))
    #expect(try replay.apply(.focus("Card number")).focus == "f")

    let error = #expect(throws: InputError.self) { try ScreenLayout.se(views, keep: ["Card number"]).shown() }
    #expect(error?.faults.first?.detail.hasPrefix(#""Card number" fits 2 views: "caption", "f"."#) == true)
  }
}
