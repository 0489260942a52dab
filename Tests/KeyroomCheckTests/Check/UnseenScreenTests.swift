import Keyroom
import KeyroomCheck
import KeyroomProjects
import Testing

/// What was not seen is never passed, and never judged.
@Suite struct UnseenScreenTests {
  private let low = SampleApp(field(y: 560))
  private let high = SampleApp(field(y: 100))
  private let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"

  private func conflicted(_ text: String) -> String { "import UIKit\n<<<<<<< HEAD\n=======\n>>>>>>> topic\n" + text }

  private func findings(_ result: CheckResult) -> [String] {
    result.report.diagnostics.map { "\($0.severity.rawValue) \($0.rule)" }
  }

  @Test(arguments: ["Other.storyboard", "Other.xib", "Info.plist", "App.xcconfig", "App.xcodeproj/project.pbxproj"])
  func aDamagedFileFailsTheRunAndSaysHow(file: String) throws {
    let damages =
      [(conflicted(""), "merge conflict"), (pointer, "Git LFS")] + (file == "App.xcconfig" ? [] : [("", "empty")])
    for (text, words) in damages {
      let result = try high.with(\.others, [file: text]).result()
      let first = try #require(result.report.diagnostics.first)
      #expect(first.rule == "unreadable" && first.severity == .error && first.message.contains(words))
      #expect(!result.hasPassed && !result.isWhole)
    }
  }

  @Test(arguments: ["Info.plist", "App.xcconfig", "App.xcodeproj/project.pbxproj"])
  func damagedSettingsLeaveTheAppsScreensUnjudged(file: String) throws {
    #expect(
      try findings(low.with(\.others, [file: conflicted("")]).result()) == ["error unreadable", "note not-checked"])
  }

  @Test(arguments: [
    ("extension Form { func watch() {} }", true), ("class Base: UIViewController {}", true),
    ("extension UIViewController { func lift() {} }", true), ("final class Helper {}", true),
    ("class Delegate: UIResponder, UIApplicationDelegate {}", true),
    ("class Other: UIViewController { override func viewDidLoad() {} }", false),
    ("extension UIView { func round() {} }", false),
  ])
  func aConflictSparesOnlyTheScreensThatItCannotChange(source: String, mayChange: Bool) throws {
    var app = low.with(\.members, viewDidLoad("lift(); _ = Helper()")).with(
      \.others, ["Part.swift": conflicted(source)])
    if source.contains("Base") { app.base = "Base" }
    #expect(try findings(app.result()) == ["error unreadable", mayChange ? "note not-checked" : "error field-covered"])
  }

  @Test func sourceThatCannotBeParsedIsOnlyAWarning() throws {
    let result = try high.with(\.others, ["Odd.swift": "let text = \"never closed\n/*"]).result()
    #expect(findings(result) == ["warning unreadable"] && result.hasPassed)
  }

  @Test func encryptedOrUnfetchedSourceIsOnlyNamed() throws {
    var state: UInt64 = 1
    let noise = (0..<600).map { _ -> UInt8 in
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return UInt8(state >> 56)
    }
    for bytes in [Array("\0GITCRYPT\0]x\"\n".utf8), Array("U2FsdGVkX1+/*".utf8), Array(pointer.utf8), noise] {
      let files = low.files.mapValues { Array($0.utf8) }.merging(["Secrets.swift": bytes]) { own, _ in own }
      let report = try CheckReport(checking: FilesInMemory(bytes: files), options: low.options)
      #expect(report.diagnostics.map(\.rule) == ["field-covered"] && report.passedOver.map(\.file) == ["Secrets.swift"])
    }
  }

  @Test func anEncryptedPartOfAControllerLeavesItUnjudged() throws {
    #expect(try findings(low.with(\.others, ["Form+Keyboard.swift": "\0GITCRYPT\0"]).result()) == ["note not-checked"])
  }

  @Test func vendoredScreensAreListedAndNotJudged() throws {
    var files = Dictionary(uniqueKeysWithValues: low.files.map { ("External/\($0)", $1) })
    files["Vendor/Search.swift"] = "class Search: UIViewController { let field = UITextField() }"
    let report = try CheckReport(checking: FilesInMemory(files), options: low.options)
    #expect(report.coverage.map(\.scene) == ["Form", "Search"])
    #expect(report.diagnostics.map(\.rule) == ["not-checked", "not-checked"])
  }

  @Test(arguments: [
    ("{}", false, false), (#"{"rules": {"not-checked": "off"}}"#, true, true),
    (#"{"scenes": {"Form": {"handling": "library"}}}"#, true, true),
    (#"{"rules": {"not-checked": "error"}}"#, true, false),
  ])
  func aRunWithNoVerdictPassesOnlyIfTheProjectAcceptsThat(configuration: String, isConclusive: Bool, passes: Bool)
    throws
  {
    let result = try low.with(\.base, "LibraryController").with(\.configuration, configuration).result()
    #expect(result.isConclusive == isConclusive && result.hasPassed == passes)
  }

  @Test func aReactNativeAppHasNoVerdictWhateverItsNativeCodeDoes() throws {
    let files = ["Podfile": "use_react_native!", "AppDelegate.swift": "class AppDelegate: UIResponder {}"]
    let report = try CheckReport(checking: FilesInMemory(files), options: CheckOptions())
    let result = CheckResult(report, configurations: Configurations(), named: [], failOn: .error)
    #expect(findings(result) == ["note not-checked"] && result.lacksVerdict && result.isWhole)
  }

  @Test(arguments: [
    ("{}", "on iOS 16 and later, in portrait."), (#"{"deploymentTarget": 15}"#, "to run in portrait."),
    (#"{"scenes": {"Form": {"orientations": "portrait"}}}"#, "to run on iOS 16 and later."),
    (#"{"deploymentTarget": "15.0", "orientations": "portrait"}"#, "taken for one app."),
  ])
  func onlyWhatWasAssumedIsStated(configuration: String, ending: String) throws {
    let notes = try high.with(\.options.devices, nil).with(\.configuration, configuration).report().notes
    #expect(notes.count == 1 && notes[0].detail.hasSuffix(ending), "\(notes)")
  }

  /// The first iPhone SE, which is 568 points tall, runs iOS 15 and not 16.
  @Test(arguments: [("15.0", ["field-covered"]), ("16.0", [])])
  func theConfigurationsDeploymentTargetChoosesTheDevices(version: String, rules: [String]) throws {
    let app = SampleApp(field(y: 350)).with(\.options.devices, nil)
    #expect(try app.with(\.configuration, #"{"deploymentTarget": "\#(version)"}"#).rules() == Set(rules))
  }

  @Test func aCommentHoldsForTheNearestClassOfItsName() throws {
    let ignoring = low.with(\.members, "// keyroom:ignore field-covered It has a hardware keyboard.")
    for marker in ["Podfile", "README"] {
      var files: [String: String] = [:]
      for (folder, app) in [("Kiosk", ignoring), ("Phone", low)] {
        for (path, text) in app.files.merging([marker: ""], uniquingKeysWith: +) { files["\(folder)/\(path)"] = text }
      }
      let report = try CheckReport(checking: FilesInMemory(files), options: low.options)
      let result = CheckResult(report, configurations: Configurations(), named: [], failOn: .error)
      #expect(result.report.diagnostics.map(\.file) == ["Phone/Main.storyboard"] && result.ignoredCount == 1)
    }
  }
}
