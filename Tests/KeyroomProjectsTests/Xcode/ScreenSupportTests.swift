import Foundation
import Keyroom
import KeyroomProjects
import Testing

@Suite struct ScreenSupportTests {
  private func support(_ settings: String, base: String = "", files: [String: String] = [:]) throws -> ScreenSupport {
    var project = SampleProject(targets: [.init(files: ["A.swift"], settings: settings)])
    if !base.isEmpty {
      project.objects = #"X = {isa = PBXFileReference; path = "\#(base)"; sourceTree = SOURCE_ROOT; };"#
      project.children = "X"
      project.targets[0].configurationMembers = "baseConfigurationReference = X;"
    }
    let texts = files.merging(["Shop.xcodeproj/project.pbxproj": project.text]) { file, _ in file }
    return try #require(try survey(texts, empty: ["Shop/A.swift"]).apps.first).support
  }

  @Test func readsTheShippedConfigurationAndTheInfoFile() throws {
    let info = SampleProject.infoPlist(["": ["Portrait"], "~ipad": ["Portrait", "LandscapeLeft"]])
    let found = try support(
      #"IPHONEOS_DEPLOYMENT_TARGET = 12.4; TARGETED_DEVICE_FAMILY = "1,2"; "#
        + #"INFOPLIST_FILE = "$(SRCROOT)/$(TARGET_NAME)/Info.plist";"#, files: ["Shop/Info.plist": info])
    #expect(found.deploymentTarget == 12)
    #expect(found.orientations == [.phone: [.portrait], .pad: [.portrait, .landscape]])
  }

  @Test func aPreprocessedInfoFileIsRead() throws {
    let info = SampleProject.infoPlist(["": ["LandscapeLeft"]]).replacing(
      "<dict>", with: "<dict>\n#ifdef BETA\n#endif\n")
    let found = try support("INFOPLIST_FILE = Info.plist; INFOPLIST_PREPROCESS = YES;", files: ["Info.plist": info])
    #expect(found.orientations == [.phone: [.landscape]])
  }

  @Test func generatedKeysCountOnlyWhenTheFileIsGenerated() throws {
    let key = #"INFOPLIST_KEY_UISupportedInterfaceOrientations_iPhone = "UIInterfaceOrientationLandscapeLeft";"#
    #expect(try support(key + "GENERATE_INFOPLIST_FILE = YES;").orientations == [.phone: [.landscape]])
    #expect(try support(key).orientations == [.phone: [.portrait]])
  }

  @Test(arguments: ["\n", "\r\n"]) func followsIncludesAndReferences(newline: String) throws {
    let files = [
      "Config/App.xcconfig": [
        "\u{FEFF}#include \"../Base.xcconfig\"", "IPHONEOS_DEPLOYMENT_TARGET = $(OLDEST) // as agreed",
        "IPHONEOS_DEPLOYMENT_TARGET[sdk=macosx*] = 9.0", "TARGETED_DEVICE_FAMILY = $(inherited),2",
      ].joined(separator: newline),
      "Base.xcconfig": "#include \"Config/App.xcconfig\"\nOLDEST = 14.0\nTARGETED_DEVICE_FAMILY = 1",
    ]
    let found = try support("", base: "Config/App.xcconfig", files: files)
    #expect(found.deploymentTarget == 14)
    #expect(Set(found.orientations.keys) == [.phone, .pad])
    #expect(
      try support("IPHONEOS_DEPLOYMENT_TARGET = 17.0;", base: "Config/App.xcconfig", files: files).deploymentTarget
        == 17)
  }

  @Test func settingsThatReferToEachOtherEnd() throws {
    let found = try support(#"A = "$(B)$(B)"; B = "$(A)$(A)"; IPHONEOS_DEPLOYMENT_TARGET = "$(A)";"#)
    #expect(found.deploymentTarget == 16)
  }

  @Test func withNoProjectTheAssumptionIsNamed() throws {
    let found = try survey([:], empty: ["Main.storyboard"])
    #expect(found.apps.map(\.support.assumed) == [[.deploymentTarget, .orientations]])
    #expect(found.apps.first?.basis == .files([]))
  }

  @Test func withNoProjectOtherFilesStillCount() throws {
    let found = try survey(
      [
        "Config/Project.xcconfig": "IPHONEOS_DEPLOYMENT_TARGET = 15.0",
        "App/Info.plist": SampleProject.infoPlist(["": ["Portrait", "LandscapeRight"]]),
      ], empty: ["App/Main.storyboard"])
    #expect(found.apps.first?.support.deploymentTarget == 15)
    #expect(found.apps.first?.support.orientations[.phone] == [.portrait, .landscape])
  }

  @Test(arguments: [
    ("[config=Release] = 12.0", 12), ("[config=Debug] = 12.0", 14), ("[config=Rel*se] = 12.0", 12),
    ("[sdk=iphoneos*][config=Release] = 12.0", 12), ("[sdk=iphone*,arch=arm64] = 12.0", 12), ("[sdk=*] = 12.0", 12),
    ("[sdk=iphonesimulator*] = 12.0", 14), ("[sdk=iphoneos*, config=Debug] = 12.0", 14), ("\t=\t12.0\t;", 12),
    (" = $(UNSET:default=12.0)", 12), (" = $(OLDEST_Release:default=12.0)", 13),
    (" = $(UNSET:default=$(inherited))", 14),
    (" = $(OLDEST_$(CONFIGURATION))", 13), (" = ${OLDEST_${CONFIGURATION:identifier}}", 13), (" = $OLDEST_Release", 13),
    (" = \\\n  12.0", 12), (" = $(NEWEST_$(CONFIGURATION:upper))", 18),
  ])
  func aSettingIsWorkedOutAsXcodeDoes(rest: String, version: Int) throws {
    let name = "IPHONEOS_DEPLOYMENT_TARGET"
    let text = "OLDEST_Release = 13.0\nNEWEST_RELEASE = 18.0\n\(name) = 14.0\n\(name)\(rest)"
    #expect(try support("", base: "A.xcconfig", files: ["A.xcconfig": text]).deploymentTarget == version)
  }

  @Test(arguments: ["\t", "  ", " \\\n"]) func anyBlankPartsAList(blank: String) throws {
    let text =
      "INFOPLIST_KEY_UISupportedInterfaceOrientations = UIInterfaceOrientationPortrait\(blank)UIInterfaceOrientationLandscapeLeft"
    let found = try support("GENERATE_INFOPLIST_FILE = YES;", base: "A.xcconfig", files: ["A.xcconfig": text])
    #expect(found.orientations == [.phone: [.portrait, .landscape]])
  }

  @Test func theInfoFileAndItsValuesMayDependOnSettings() throws {
    let info = SampleProject.infoPlist(["": ["$(HELD)"]])
    let found = try support(
      #"INFOPLIST_FILE = "Info-$(CONFIGURATION).plist"; HELD = LandscapeLeft;"#, files: ["Info-Release.plist": info])
    #expect(found.orientations == [.phone: [.landscape]] && !found.assumed.contains(.orientations))
  }

  private func surveyWith(info: [UInt8]) throws -> ProjectSurvey {
    let project = SampleProject(targets: [.init(files: ["A.swift"], settings: "INFOPLIST_FILE = Info.plist;")]).text
    let files = ["Shop.xcodeproj/project.pbxproj": Array(project.utf8), "Shop/A.swift": [], "Info.plist": info]
    return try ProjectSurvey(FilesInMemory(bytes: files), limits: InputLimits())
  }

  private var binaryInfo: [UInt8] {
    get throws {
      let encoder = PropertyListEncoder()
      encoder.outputFormat = .binary
      return Array(try encoder.encode(["UISupportedInterfaceOrientations": ["UIInterfaceOrientationLandscapeLeft"]]))
    }
  }

  @Test func aPropertyListMayBeBinaryOrUTF16() throws {
    let text = SampleProject.infoPlist(["": ["LandscapeLeft"]]).replacing("UTF-8", with: "UTF-16")
    let wide = try [String.Encoding.utf16, .utf16BigEndian].map { Array(try #require(text.data(using: $0))) }
    for info in try wide + [binaryInfo] {
      #expect(try surveyWith(info: info).apps.first?.support.orientations == [.phone: [.landscape]])
    }
  }

  @Test func aBinaryListThatIsCutShortIsDamaged() throws {
    let info = try binaryInfo
    for length in info.indices {
      #expect(try surveyWith(info: Array(info[..<length])).apps.first?.damagedSettings == ["Info.plist"], "\(length)")
    }
  }

  @Test func whatNoFileGivesIsMarkedAsAssumed() throws {
    #expect(try support("").assumed == [.deviceFamily, .deploymentTarget, .orientations])
    #expect(
      try support(#"TARGETED_DEVICE_FAMILY = 1; IPHONEOS_DEPLOYMENT_TARGET = "$(UNSET)";"#).assumed == [
        .deploymentTarget, .orientations,
      ])
  }

  @Test(arguments: [
    (##"#include "Base.xcconfig""##, ["Base.xcconfig"]), (##"#include? "Local.xcconfig""##, []),
    (##"#include "Pods/Target Support Files/Pods.xcconfig""##, []), ("\0GITCRYPT\0", ["A.xcconfig"]),
  ])
  func anIncludeThatIsMissingIsNamed(text: String, named: [String]) throws {
    var project = SampleProject(targets: [
      .init(files: ["A.swift"], configurationMembers: "baseConfigurationReference = X;")
    ])
    project.objects = "X = {isa = PBXFileReference; path = A.xcconfig; sourceTree = SOURCE_ROOT; };"
    let found = try survey(
      ["Shop.xcodeproj/project.pbxproj": project.text, "A.xcconfig": text], empty: ["Shop/A.swift"])
    #expect(found.passedOver.map(\.file) == named && found.unreadable.isEmpty)
  }
}
