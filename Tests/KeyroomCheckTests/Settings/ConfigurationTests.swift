import Keyroom
import KeyroomCheck
import Testing

struct ConfigurationTests {
  private func read(_ text: String) throws(InputError) -> Configuration {
    try Configuration(Array(text.utf8), limits: InputLimits())
  }

  private func result(_ configuration: String = "{}") throws -> CheckResult {
    var report = CheckReport()
    report.diagnostics = try [("field-covered", "Chat"), ("field-covered", "Login"), ("begin-frame", "Login")].map {
      Diagnostic(try #require(Rules.named($0)), file: "\($1).swift", line: 1, scene: $1, message: "")
    }
    report.coverage = [Coverage(scene: "Login", file: "Login.swift", line: 1, status: .checked, handling: .none)]
    return CheckResult(report, configurations: Configurations(try read(configuration)), named: [], failOn: .error)
  }

  @Test func everyKeyIsRead() throws {
    let configuration = try read(
      """
      \u{FEFF}{"version": 1, // Comments are allowed.
       "exclude": ["Legacy"], "devices": ["iphone-se-3", "iPhone14,6"], "orientations": "both",
       "deploymentTarget": "15.0",
       "scenes": {"Login": {"primaryButton": "Log In", "handling": "library", "orientations": ["landscape"]}}}
      """)
    #expect(configuration.exclude.matches("App/Legacy/Old.xib"))
    #expect(
      configuration.devices?.map(\.id) == ["iphone-se-3"] && configuration.orientations == [.portrait, .landscape])
    #expect(
      configuration.scenes == ["Login": .init(primaryButton: "Log In", handling: .library, orientations: [.landscape])])
    #expect(configuration.deploymentTarget == 15)
  }

  @Test func theSmallestPhoneCountsOnlyByName() throws {
    #expect(try read(#"{"devices": "iphones"}"#).devices?.contains { $0.id == "iphone-4s" } == false)
    #expect(try read(#"{"devices": "iphone-4s"}"#).devices?.map(\.id) == ["iphone-4s"])
  }

  @Test(arguments: [
    (#"{"exlude": []}"#, "/exlude", #"Did you mean "exclude"?"#),
    (#"{"rules": {"lockout": "off"}}"#, "/rules/lockout", #"Did you mean "lock-out"?"#),
    (#"{"rules": {"lock-out": "fatal"}}"#, "/rules/lock-out", "error, warning, note, off"),
    (#"{"devices": ["iphone-se3x"]}"#, "/devices", "iphone-se-3"), (#"{"devices": []}"#, "/devices", "empty"),
    (#"{"scenes": {"A": {"handling": 3}}}"#, "/scenes/A/handling", "Expected one of none"),
    (#"{"exclude": [], "exclude": []}"#, "/exclude", "twice"), ("[]", "", "Expected an object"),
    (#"{"deploymentTarget": "latest"}"#, "/deploymentTarget", "a version of iOS"),
    (#"{"version": 2, "later": true}"#, "/version", "reads version 1, not 2"),
  ])
  func aFaultIsNamedWithItsPlace(text: String, pointer: String, words: String) throws {
    let faults = try #require(throws: InputError.self) { try read(text) }.faults
    #expect(faults.map(\.pointer) == [pointer] && faults[0].detail.contains(words), "\(faults)")
  }

  @Test func severitiesDecideTheOutcome() throws {
    #expect(try !result().hasPassed)
    let lowered = try result(#"{"rules": {"field-covered": "note", "begin-frame": "off"}}"#)
    #expect(lowered.hasPassed && lowered.report.diagnostics.map(\.severity) == [.note, .note])
    let raised = try result(#"{"rules": {"field-covered": "off", "begin-frame": "error"}}"#)
    #expect(!raised.hasPassed && raised.report.diagnostics.map(\.rule) == ["begin-frame"])
  }

  @Test func aSceneThatIsNotThereIsPointedOut() throws {
    let notes = try result(#"{"scenes": {"Login": {"handling": "none"}, "Logon": {"handling": "none"}}}"#).report.notes
    #expect(notes.count == 1 && notes[0].detail.contains(#""Logon""#))
  }
}
