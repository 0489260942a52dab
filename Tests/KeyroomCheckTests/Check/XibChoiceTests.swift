import Keyroom
import KeyroomCheck
import KeyroomProjects
import Testing

/// A controller that has more than one xib. Each has a field at the very bottom, which any keyboard covers.
@Suite struct XibChoiceTests {
  private func xib(outlet: String = "view") -> String {
    let pinned = #"<autoresizingMask key="autoresizingMask" flexibleMinY="YES"/>"#
    return """
      <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
      <placeholder placeholderIdentifier="IBFilesOwner" id="form" customClass="Form">
      <connections><outlet property="\(outlet)" destination="root"/></connections></placeholder>
      <view id="root"><rect key="frame" x="0" y="0" width="375" height="667"/><subviews>
      \(element("textField", "email", y: 560, height: 34, inside: pinned))
      </subviews></view></objects></document>
      """
  }

  private func report(_ xibs: [String: String], options: CheckOptions = CheckOptions()) throws -> CheckReport {
    let app = [
      "Form.swift": "class Form: UIViewController {}",
      "App.xcconfig": "TARGETED_DEVICE_FAMILY = 1,2",
    ]
    return try CheckReport(checking: FilesInMemory(app.merging(xibs) { own, _ in own }), options: options)
  }

  @Test func xibsAmongWhichCodeChoosesAreUnchecked() throws {
    let report = try report(["Form_568.xib": xib(), "Form_667.xib": xib()])
    #expect(report.diagnostics.map(\.rule) == ["not-checked", "not-checked"])
    #expect(report.coverage.map(\.status) == [.unchecked, .unchecked])
    #expect(report.coverage.first?.reason == "Its code chooses between this xib and Form_667.xib.")
  }

  @Test func aXibForAPartOfTheScreenIsNoChoice() throws {
    let report = try report(["Form.xib": xib(), "Header.xib": xib(outlet: "header")])
    #expect(report.diagnostics.contains { $0.file == "Form.xib" && $0.rule == "field-covered" })
  }

  @Test func anIPadsOwnXibTakesThePlaceOfTheGeneralOne() throws {
    func kinds(in file: String, among names: [String]) throws -> Set<Substring> {
      let found = try report(Dictionary(uniqueKeysWithValues: names.map { ($0, xib()) })).diagnostics
      return Set(found.filter { $0.file == file }.flatMap(\.screens).map { $0.prefix { $0 != "-" } })
    }
    #expect(try kinds(in: "Form.xib", among: ["Form.xib"]) == ["iphone", "ipad"])
    #expect(try kinds(in: "Form.xib", among: ["Form.xib", "Form~ipad.xib"]) == ["iphone"])
    #expect(try kinds(in: "Form~ipad.xib", among: ["Form.xib", "Form~ipad.xib"]) == ["ipad"])
  }

  @Test(arguments: ["view", "contentView"]) func aSceneIsNamedForFilesOwner(outlet: String) throws {
    let themed = xib(outlet: outlet).replacing(#"<view id="root""#, with: #"<view customClass="Themed" id="root""#)
    #expect(try report(["Form.xib": themed]).coverage.map(\.scene) == ["Form"])
  }

  @Test func aViewThatItsOwnerDoesNotUseKeepsItsOwnName() throws {
    let loose = xib().replacing(#/<connections>.*</connections>/#, with: "")
      .replacing(#"<view id="root""#, with: #"<view customClass="Picker" id="root""#)
    #expect(try report(["Form.xib": loose]).coverage.map(\.scene) == ["Picker"])
  }

  @Test(arguments: ["Form", "Themed"]) func theConfigurationFindsASceneByEitherName(name: String) throws {
    let themed = xib().replacing(#"<view id="root""#, with: #"<view customClass="Themed" id="root""#)
    var options = CheckOptions()
    let text = #"{"scenes": {"\#(name)": {"handling": "library"}}}"#
    options.configurations = Configurations(try Configuration(Array(text.utf8), limits: InputLimits()))
    let result = CheckResult(
      try report(["Form.xib": themed], options: options), configurations: options.configurations, named: [],
      failOn: .error)
    #expect(result.hasPassed && !result.report.notes.contains { $0.code.rawValue == "idle-setting" })
  }
}
