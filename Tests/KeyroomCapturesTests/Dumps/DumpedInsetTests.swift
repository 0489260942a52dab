import Keyroom
import Testing

/// A dump's `adjustedContentInset` on a 393 × 852 screen, whose safe area is 59 and 34. The keyboard's top is at 516.
@Suite struct DumpedInsetTests {
  enum Editing: CaseIterable {
    case withKeyboardWindow, appWindowAlone, nothing
  }

  private func dump(adjusted: String, editing: Editing, view: String = "UIScrollView", flip: Bool = false) throws
    -> ImportedDump
  {
    let transform = flip ? " transform = [1, 0, 0, -1, 0, 0];" : ""
    let editor = editing == .nothing ? "" : "   |    | <UIFieldEditor: 0x4; frame = (0 0; 353 44)>\n"
    let keyboard = """
      <UITextEffectsWindow: 0x5; frame = (0 0; 393 852)>
         | <UIInputSetHostView: 0x6; frame = (0 516; 393 336)>
      """
    return try ImportedDump(
      """
      <UIWindow: 0x1; frame = (0 0; 393 852)>
         | <\(view): 0x2; frame = (0 0; 393 852);\(transform) accessibilityIdentifier = list; contentOffset: {0, 0}; \
      contentSize: {393, 1000}; adjustedContentInset: \(adjusted)>
         | <UITextField: 0x3; frame = (20 100; 353 44); text = ''>
      \(editor)\(editing == .withKeyboardWindow ? keyboard : "")
      """)
  }

  /// The inset that a show sets, and the one that a hide puts back.
  private func insets(_ dump: ImportedDump) throws -> [Insets?] {
    let show = KeyboardNotification(name: .willShow, frameEnd: Rect(x: 0, y: 516, width: 393, height: 336))
    return try [show, KeyboardNotification(name: .willHide)].map {
      try dump.layout.adjust(for: $0, strategy: .inset).adjustments.first?.contentInset
    }
  }

  /// The app has set the whole height, the right figure, or a fixed one that is too low.
  @Test(arguments: [370, 336, 250], [Editing.withKeyboardWindow, .appWindowAlone])
  func anInsetForTheKeyboardIsNeitherSafeAreaNorTheAppsOwn(bottom: Int, editing: Editing) throws {
    for view in ["UIScrollView", "UITextView"] {
      let dump = try dump(adjusted: "{59, 0, \(bottom), 0}", editing: editing, view: view)
      #expect(try insets(dump) == [Insets(bottom: 302), .zero] && dump.scene.estimated.contains("contentInset"))
    }
  }

  @Test(arguments: Editing.allCases) func aSmallInsetIsTheAppsOwn(editing: Editing) throws {
    #expect(
      try insets(dump(adjusted: "{59, 0, 84, 0}", editing: editing)) == [Insets(bottom: 302), Insets(bottom: 50)])
  }

  @Test func aTabBarsHeightIsUIKitsEvenIfTheDumpLacksTheBar() throws {
    #expect(try insets(dump(adjusted: "{59, 0, 83, 0}", editing: .nothing)) == [Insets(bottom: 253), .zero])
  }

  @Test func aViewThatGetsNoSafeAreaAtItsTopGetsNoneAtItsBottom() throws {
    #expect(try insets(dump(adjusted: "{0, 0, 336, 0}", editing: .withKeyboardWindow)) == [Insets(bottom: 336), .zero])
  }

  @Test func anInvertedListHasItOnTop() throws {
    let dump = try dump(adjusted: "{370, 0, 59, 0}", editing: .withKeyboardWindow, flip: true)
    #expect(try insets(dump) == [Insets(top: 302), .zero])
  }
}
