import Keyroom
import KeyroomCheck
import KeyroomLayout
import KeyroomReports
import KeyroomRequests
import StoryboardSupport
import TestSupport
import Testing

/// `keyroom import | keyroom audit -` must say what `keyroom audit` says of the storyboard.
@Suite struct ImportedAuditTests {
  private func verdicts(of scenes: [any Scene], options: AuditOptions) throws -> [String] {
    try SceneAudit.all(of: scenes, file: nil, options: options).flatMap { audit in
      audit.findings.map {
        "\(audit.scene.name) \($0.screenName) \($0.focus) \($0.view): \($0.verdict) \($0.hiddenPoints.readable) "
          + "\($0.isUndismissable) \($0.estimated) \($0.fix?.summary ?? "") \($0.note ?? "")"
      }
    }
  }

  @Test(arguments: [("iphone-se-3", Orientation.portrait), ("iphone-15-pro", .landscape), ("ipad-10", .landscape)])
  func anImportedLayoutGetsTheVerdictsOfItsStoryboard(device: String, orientation: Orientation) throws {
    var options = AuditOptions()
    (options.devices, options.orientations) = ([try #require(Device.named(device))], [orientation])
    var compared = 0
    for path in Storyboards.ownFiles + Storyboards.realFiles + ["Tests/Fixtures/audit/accessory.storyboard"] {
      let scenes = try Storyboards.scenes(ProjectFiles.text(path))
      let layouts = try scenes.map { (name: $0.name, scene: try $0.laidOut(on: device, orientation)) }
      let json = try LayoutJSON.write(layouts, format: "storyboard", warnings: [], limits: InputLimits())
      let imported = try json.withUnsafeBufferPointer { try LayoutFile.read($0, limits: InputLimits()) }
      for strategy in [Strategy.auto, .none, .constraint] {
        options.strategy = strategy
        let direct = try verdicts(of: scenes, options: options)
        #expect(try verdicts(of: imported.scenes, options: options) == direct, "\(path) \(strategy)")
        compared += direct.count
      }
    }
    #expect(compared >= 30)
  }
}
