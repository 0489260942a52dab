import Keyroom
import KeyroomCheck
import StoryboardSupport
import TestSupport
import Testing

/// Verdicts that turn on an accessory, or on a figure of a recent iOS.
@Suite struct TodaysSystemTests {
  private func findings(_ file: String, on device: String) throws -> [Finding] {
    var options = AuditOptions()
    options.devices = [try #require(Device.named(device))]
    options.orientations = [.portrait]
    let scenes = try Storyboards.scenes(ProjectFiles.text("Tests/Fixtures/audit/\(file)"))
    return try SceneAudit.all(of: scenes, file: nil, options: options).flatMap(\.findings)
  }

  /// The field ends at 59 + 406 + 44 = 509, and the keyboard starts at 852 − 336 − 44 = 472.
  @Test func anAccessoryIsPartOfItsFieldsKeyboard() throws {
    #expect(try findings("accessory.storyboard", on: "iphone-15-pro").map(\.hiddenPoints) == [37])
  }

  /// The field ends at 62 + 471 + 44 = 577, and the number pad starts at 874 − 308 = 566.
  @Test func aNumberPadIsAsTallAsInIOS26() throws {
    let found = try findings("number-pad.storyboard", on: "iphone-17")
    #expect(found.map(\.hiddenPoints) == [11] && found.map(\.estimated) == [[]])
  }

  @Test func aReportLeadsWithAPhoneInCurrentUse() throws {
    let scenes = try Storyboards.scenes(ProjectFiles.text("Tests/Fixtures/audit/accessory.storyboard"))
    var options = AuditOptions()
    options.strategy = .none
    let report = AuditReport(strategy: .none, scenes: try SceneAudit.all(of: scenes, file: nil, options: options))
    let group = try #require(report.groups.first)
    #expect(group.findings.contains { $0.device == "iphone-4s" })
    #expect(Device.named(group.worst.device)?.isCurrentPhone == true && group.worst.orientation == .portrait)
  }
}
