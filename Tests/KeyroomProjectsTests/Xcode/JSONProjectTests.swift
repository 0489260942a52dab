import Keyroom
import KeyroomProjects
import Testing

@Suite struct JSONProjectTests {
  private let file = "Shop.xcodeproj/project.xcproj"

  private func project(files: String, configuration: String = #""Release""#, target: String = "") -> String {
    """
    {
      "default-configuration": "Release",
      "configurations": [ "Debug", \(configuration), ],
      "files": [ \(files) ],
      "targets": [
        {
          "name": "Shop", "product-type": "application", \(target)
          "build-phases": [ "compile-sources", { "kind": "resources", "id": "R1" }, ],
          "build-settings": { "TARGETED_DEVICE_FAMILY": [ "$(inherited)", "2" ] },
        },
        { "name": "Share", "full-product-type": "com.apple.product-type.app-extension" },
        { "name": "All", "kind": "aggregate" },
      ],
      // Comments and trailing commas are part of the format.
      "build-settings": { "SDKROOT": "iphoneos", "TARGETED_DEVICE_FAMILY[config=Release]": "1", },
    }
    """
  }

  @Test func aFileNamesItsTargetsInAnyOfTheFormatsWays() throws {
    let text = project(
      files: """
        { "kind": "group", "path": "Code", "children": [
          { "path": "A.swift", "target-membership": [ "Shop/compile-sources" ] },
          { "path": "B.m", "target-membership": [ { "build-phase": "Shop/compile-sources", "arguments": "-w" } ] },
          { "path": "<PROJECT>/C.xib", "target-membership": [ "id:R1" ] },
          { "path": "D.swift", "target-membership": [ { "build-phase": [ "Share", "compile-sources" ] } ] },
          { "path": "Old.xib" }, { "path": "Gone.swift", "target-membership": [ "Shop/compile-sources" ] },
          { "kind": "variant-group", "name": "Main.storyboard", "target-membership": [ "Shop/resources" ],
            "children": [ { "path": "Base.lproj/Main.storyboard" }, { "path": "de.lproj/Main.strings" } ] },
        ] }
        """)
    let own = ["Code/A.swift", "Code/B.m", "C.xib", "Code/Base.lproj/Main.storyboard"]
    let found = try survey([file: text], empty: own + ["Code/D.swift", "Code/Old.xib"])
    #expect(found.apps.map(\.judged) == [Set(own), ["Code/D.swift"]])
    #expect(found.passedOver.map(\.file) == ["Code/Gone.swift", "Code/Old.xib"])
    #expect(found.apps.first.map { Set($0.support.orientations.keys) } == [.phone, .pad])
  }

  @Test func aFolderGivesItsFilesLessItsExceptions() throws {
    let text = project(
      files: """
        { "kind": "folder", "path": "Code", "target-membership": [ "Shop" ], "membership-exceptions": [
          { "target": "Shop", "exclusions": [ "B.swift", "/Localized: Share.storyboard" ] },
          { "target": "Share", "inclusions": [ "B.swift", "/Localized: Share.storyboard" ] },
        ] }
        """)
    let shared = ["Code/B.swift", "Code/Base.lproj/Share.storyboard"]
    #expect(
      try survey([file: text], empty: shared + ["Code/A.swift"]).apps.map(\.judged) == [["Code/A.swift"], Set(shared)])
  }

  @Test(arguments: [
    #""Settings/Base.xcconfig""#, #""id:X1""#, #"["Settings", {"name": "Base.xcconfig"}]"#,
    #"{"anchor": "Settings", "relative-path": "Base.xcconfig"}"#,
  ])
  func aConfigurationsFileIsFoundByItsNamesOrItsID(reference: String) throws {
    let files = """
      { "path": "A.swift", "target-membership": [ "Shop/compile-sources" ] },
      { "kind": "group", "name": "Settings", "path": "config", "children": [ { "path": "Base.xcconfig", "id": "X1" } ] }
      """
    let configuration = #"{ "name": "Release", "file": \#(reference) }"#
    for text in [
      project(files: files, configuration: configuration),
      project(files: files, target: #""specialized-configurations": [ \#(configuration) ],"#),
    ] {
      let found = try survey(
        [file: text, "config/Base.xcconfig": "IPHONEOS_DEPLOYMENT_TARGET = 13.0"], empty: ["A.swift"])
      #expect(found.apps.first?.support.deploymentTarget == 13)
    }
  }

  @Test func itIsPreferredToTheOlderFormatBesideIt() throws {
    let text = project(files: #"{ "path": "Shop/New.swift", "target-membership": [ "Shop/compile-sources" ] }"#)
    let older = SampleProject(targets: [.init(files: ["Old.swift"])]).text
    let found = try survey(
      [file: text, "Shop.xcodeproj/project.pbxproj": older], empty: ["Shop/New.swift", "Shop/Old.swift"])
    #expect(found.apps.map(\.judged) == [["Shop/New.swift"]])
  }

  @Test(arguments: ["", "{}", "[1]", "{\"files\": [\n<<<<<<< HEAD\n", String(repeating: "[", count: 100_000)])
  func oneThatIsDamagedIsNamed(text: String) throws {
    let found = try survey([file: text], empty: ["A.swift"])
    #expect(found.unreadable.map(\.file) == [file] && found.apps.first?.damagedSettings == [file])
  }
}
