import Keyroom
import KeyroomLayout
import StoryboardSupport
import Testing

/// Views with no controller in their file.
@Suite struct XibTests {
  private typealias S = Storyboards

  /// A xib whose owner's `view` is `top`, on a screen of 393 × 852 with a bottom inset of 34.
  private func layOut(owner: String, _ top: String) throws -> SceneLayout {
    let placeholder = """
      <placeholder placeholderIdentifier="IBFilesOwner" customClass="\(owner)">
      <connections><outlet property="view" destination="top"/></connections></placeholder>
      """
    return try S.scenes(S.document(placeholder + top))[0].laidOut(on: "iphone-15-pro")
  }

  /// It is drawn 200 tall, and needs 8 + 40 + 8 above the safe area.
  private let composer = S.view(
    "top", size: (375, 200), subviews: [S.view("text", "textView", size: (300, 184))],
    rules: ["text.top = top.top +8", "safe.bottom = text.bottom +8", "text.height >= 40"],
    extra: "<viewLayoutGuide key='safeArea' id='safe'/>")

  @Test(arguments: ["SendMessageBar", "ChatInputView", "CommentComposerView", "InputToolbarView"])
  func anInputBarStandsOnTheBottomAndFitsItsContent(owner: String) throws {
    let result = try layOut(owner: owner, composer)
    #expect(result.box("view") == [0, 762, 393, 90] && result.span("text") == [8, 40])
    #expect(result["view"]?.bottomConstraint?.constant == 0)
    #expect(result.unplaced.isEmpty && result.managesKeyboard.isEmpty)
    #expect(result.doubts == ["assumed-presentation view"] && result.estimated == ["frame"])
  }

  @Test(arguments: ["AddressBar", "CredentialsInputView", "MessageCell"])
  func anyOtherPartOfAScreenIsUnplaced(owner: String) throws {
    #expect(try layOut(owner: owner, composer).unplaced == ["view", "text"])
  }

  @Test func aControllersViewFillsTheScreenWhateverItsSize() throws {
    #expect(try layOut(owner: "MessageBarController", composer).box("view") == [0, 0, 393, 852])
  }

  @Test func aCellIsUnplacedEvenIfItIsAsTallAsAScreen() throws {
    #expect(try layOut(owner: "Form", S.view("top", "tableViewCell", size: (375, 667))).unplaced == ["view"])
  }

  @Test func theOwnerOfABareTableMakesRoomForTheKeyboard() throws {
    #expect(try layOut(owner: "Settings", S.view("top", "tableView")).managesKeyboard == ["view"])
    #expect(try layOut(owner: "Settings", S.view("top", "scrollView")).managesKeyboard == [])
  }

  @Test func inACellOfTheWrongHeightTheBottomEdgeGivesWay() throws {
    let content = S.view(
      "content", "tableViewCellContentView", size: (320, 80), "key='contentView'", subviews: [S.view("row")],
      rules: ["content.bottom = row.bottom", "row.top = content.top", "row.height = 56"])
    let result = try layOut(owner: "Form", S.view("top", "tableViewCell", size: (320, 80), extra: content))
    #expect(result.span("row") == [0, 56])
  }
}
