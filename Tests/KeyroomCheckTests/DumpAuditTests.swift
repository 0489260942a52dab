import Keyroom
import KeyroomCheck
import KeyroomRequests
import TestSupport
import Testing

@Suite struct DumpAuditTests {
  private func audit(_ options: AuditOptions) throws -> SceneAudit {
    let file = try ProjectFiles.bytes("Tests/Fixtures/audit/hardware-keyboard.json")
      .withUnsafeBufferPointer { try LayoutFile.read($0, limits: InputLimits()) }
    return try #require(SceneAudit.all(of: file.scenes, file: nil, options: options).first)
  }

  /// Only a 48-point bar shows, from 826. The real keyboard starts above the field, which is at 600.
  @Test func aHardwareKeyboardsBarGivesWayToTheRealKeyboard() throws {
    let findings = try audit(AuditOptions()).findings
    #expect(findings.map(\.view) == ["code", "submit"] && findings.map(\.hiddenPoints) == [44, 50])
  }

  @Test func saysThatOtherDevicesCannotApply() throws {
    var options = AuditOptions()
    options.devices = [try #require(Device.named("iphone-se-3"))]
    #expect(try audit(options).warnings.contains { $0.code.rawValue == "fixed-frames" })
  }
}
