import Keyroom
import KeyroomCheck
import StoryboardSupport
import TestSupport
import Testing

@Suite struct FixTests {
  @Test func theStrategyThatAFixNamesGivesThatFix() throws {
    var options = AuditOptions()
    options.devices = ["iphone-se-3", "iphone-15-pro"].compactMap(Device.named)
    var named: [Strategy] = []
    for path in Storyboards.ownFiles + Storyboards.realFiles {
      let scenes = try Storyboards.scenes(ProjectFiles.text(path))
      for audit in try SceneAudit.all(of: scenes, file: path, options: options) {
        for finding in audit.findings {
          guard let fix = finding.fix else { continue }
          var layout = try audit.scene.laidOut(on: finding.device, finding.orientation).layout
          (layout.focus, layout.keepVisible) = (finding.focus, finding.view == finding.focus ? [] : [finding.view])
          var notification = KeyboardNotification(name: .willShow)
          notification.preset = KeyboardPreset()
          let answer = try layout.adjust(for: notification, strategy: fix.strategy)
          #expect(answer.adjustments == fix.adjustments, "\(path) \(finding.view) \(finding.screenName)")
          named.append(fix.strategy)
        }
      }
    }
    #expect(named.count >= 10 && Set(named).count >= 2)
  }

  @Test func aFixThatNamesEveryOneOfManyListsIsPaidFor() throws {
    let low = "<rect key='frame' x='0' y='500' width='300' height='44'/>"
    let controls = (0..<70).map { "<textField id='f\($0)'>\(low)</textField><button id='b\($0)'>\(low)</button>" }
    let lists = (0..<300).map { "<tableView id='t\($0)'><rect key='frame' width='375' height='667'/></tableView>" }
    var options = AuditOptions()
    options.limits.budget = Budget(units: 3_000_000)
    (options.devices, options.orientations) = (Device.named("iphone-se-3").map { [$0] }, [.portrait])
    let scenes = try Storyboards.scenes(Storyboards.document(Storyboards.controller(lists + controls)))
    let error = #expect(throws: InputError.self) { try SceneAudit.all(of: scenes, file: nil, options: options) }
    #expect(error?.description.contains("units of work") == true)
  }
}
