import Foundation
import KeyroomReports
import KeyroomService
import TestSupport
import Testing

@Suite struct RouteTests {
  private let server: TestServer

  init() throws {
    server = try TestServer()
  }

  @Test(
    arguments: [
      ("login", "offset", ["contentOffset", "y"], 233),  // 630 + 10 - 407
      ("inset", "inset", ["contentInset", "bottom"], 302),  // 336 - 34
      ("transform", "transform", ["transform", "ty"], -93),  // 490 + 10 - 407
      ("constraint", "constraint", ["constant"], 267),  // 818 - 561 + 10
      ("auto", "offset", ["contentOffset", "y"], 212),  // 644 + 10 - (508 - 66)
      ("chat", "offset", ["contentOffset", "y"], 542),  // 240 + 302
    ] as [(String, JSON, [String], JSON)])
  func eachExampleGivesItsWorkedAnswer(name: String, strategy: JSON, path: [String], value: JSON) throws {
    let answer = try server.post("/v1/adjust", file: "examples/\(name).json").json
    let adjustment = try #require(answer.adjustments.elements.first { $0.strategy == strategy })
    #expect(path.reduce(adjustment) { $0[$1] } == value && answer.warnings == [])
    #expect(answer.visibility.elements.allSatisfy { $0.reachable == true })
  }

  @Test func thePathChoosesTheStrategy() throws {
    let answer = try server.post("/v1/adjust/inset", file: "examples/login.json").json
    #expect(
      answer.strategy == "inset" && answer.adjustments[0].contentOffset == .null
        && answer.warnings[0].code == "ignored-key")
    #expect(try server.post("/v1/adjust/ofset", file: "examples/login.json").status == 404)
  }

  @Test func aLogReplaysFromFirstShowToLastHide() throws {
    var request = try example("login")
    request.events = .string(try ProjectFiles.text("examples/keyboard.log"))
    let steps = try server.post("/v1/replay", request).json.steps.elements
    #expect(steps.map { $0.adjustments[0].contentInset.bottom } == [216, 260, 0])
    #expect(steps.map { $0.adjustments[0].contentOffset.y } == [189, 233, 0])
    #expect(steps.map(\.animation.duration) == [0.25, 0, 0.25])
  }

  @Test func tapsAndKeysReplay() throws {
    var request = try example("replay")
    request.options = ["samples": 60]
    let steps = try server.post("/v1/replay", request).json.steps.elements
    #expect(
      steps.map(\.action) == ["focus", "none", "none", "focus", "press", "dismiss"] && steps[4].pressed == "login")
    #expect(steps[5].animation.samples[0].adjustments == steps[4].adjustments)
    #expect(steps[5].animation.samples.elements.last?.adjustments == steps[5].adjustments)
  }

  @Test func aKeyboardGivenByTypeFollowsTheFocus() throws {
    var request = try example("transform")
    request.layout.views[0].children[1].keyboardType = "numberPad"
    request.events = [["notification": ["keyboard": "auto"]], ["focus": "email"], ["focus": .null]]
    let steps = try server.post("/v1/replay", request).json.steps.elements
    #expect(steps.map(\.keyboard.overlap) == [260, 233, 0])
  }

  @Test func aParsedNotificationCanBePostedBack() throws {
    var request = try example("login")
    request.notification = try server.post("/v1/parse", file: "examples/keyboard.log").json.notifications[1]
    let answer = try server.post("/v1/adjust", request).json
    #expect(answer.keyboard.overlap == 260 && answer.warnings == [])
  }

  @Test func navigationListsTheFields() throws {
    var request = try example("auto")
    request.options = ["direction": "rtl", "wrap": true]
    let fields = try server.post("/v1/navigation", request).json.fields.elements
    #expect(fields.map(\.view) == ["name", "email", "street", "city", "postcode", "phone", "password"])
    #expect(
      fields[5] == ["view": "phone", "previous": "postcode", "next": "password", "returnKey": "next", "toolbar": true])
    #expect(fields[0].previous == "password")
  }

  @Test(
    arguments: ProjectFiles.names(in: "examples/dumps").map { "examples/dumps/\($0)" } + ["examples/Login.storyboard"])
  func anImportedLayoutAnswersAsThePastedFileDoes(file: String) throws {
    let layout = try server.post("/v1/import", file: file).json.layouts[0].layout
    let focus = try server.post("/v1/navigation", ["layout": layout]).json.fields[0].view
    let answers = try [layout, .string(ProjectFiles.text(file))].map {
      try server.post(
        "/v1/adjust", ["layout": $0, "focus": focus, "notification": ["keyboard": "default", "height": 480]]
      ).json
    }
    #expect(
      answers[0].visibility[0].view == focus && answers[0].warnings.elements.allSatisfy { $0.code != "unknown-key" })
    #expect(answers[0].adjustments == answers[1].adjustments && answers[0].visibility == answers[1].visibility)
  }

  @Test func importLaysAStoryboardOutOnTheDeviceAskedFor() throws {
    let reply = try server.post(
      "/v1/import?device=iPhone+SE+3&orientation=landscape", file: "examples/Login.storyboard")
    #expect(try reply.json.layouts[0].layout.screen == ["width": 667, "height": 375, "scale": 2])
  }

  @Test func devicesListsFiguresWithTheirSources() throws {
    let se = try #require(try server.get("/v1/devices").json.devices.elements.first { $0.id == "iphone-se-3" })
    #expect(
      se.portrait.keyboards["default"].height == 260
        && se.portrait.keyboards["default"].source.string.contains("Keyman"))
    #expect(se.portrait.safeArea.insets.top == 20 && se.portrait.keyboards.phonePad.estimated == true)
  }

  @Test func theSpecIsServedAndHasThisVersion() throws {
    let spec = try server.get("/openapi.yaml")
    #expect(
      try spec.body == ProjectFiles.bytes("openapi.yaml") && spec.text.contains("\n  version: \(keyroomVersion)\n"))
    #expect(try server.get("/healthz").json.status == "ok")
  }

  @Test func metricsCountByRouteAndStatus() throws {
    _ = try server.post("/v1/adjust/offset", file: "examples/login.json")
    _ = try server.post("/v1/adjust", text: "{")
    let metrics = try server.get("/metrics").text
    #expect(
      metrics.contains(#"{route="/v1/adjust/{strategy}",status="200"} 1"#)
        && metrics.contains(#"{route="/v1/adjust",status="400"} 1"#))
  }
}
