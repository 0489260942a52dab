import Keyroom
import KeyroomCheck
import KeyroomText
import TestSupport
import Testing

@testable import KeyroomReports

struct AuditPictureTests {
  @Test func theGridHasEveryScreenWithItsVerdictInWords() throws {
    let picture = try DrawnPicture(
      AuditGrid.picture(of: auditReport(of: ProjectFiles.bytes("examples/Login.storyboard")), within: InputLimits()))
    let cells = picture.elements(ofClass: "finding")
    #expect(cells.count == Device.representatives.count * 2)
    func caption(_ screen: String) -> [String]? {
      cells.first { $0["data-screen"] == screen }?.children.filter { $0.name == "text" }.map(\.text)
    }
    // The button starts at 410, and the keyboard at 407.
    #expect(caption("iphone-se-3/portrait") == ["iphone-se-3", "adjustable", "50 pt of login"])
    #expect(caption("ipad-pro-11/portrait") == ["ipad-pro-11", "visible"])
  }

  @Test func aLargeAuditIsBoundedAndSaysSo() throws {
    let report = try auditReport(of: ProjectFiles.bytes("examples/Login.storyboard"), copies: 25)
    let picture = try DrawnPicture(AuditGrid.picture(of: report, within: InputLimits()))
    #expect(picture.elements(ofClass: "finding").count == 120)
    #expect(picture.prose.contains("the worst 6 of \(Device.representatives.count * 2) screens"))
    #expect(picture.prose.contains("Not shown: 5 more of the scenes."))
    let page = String(decoding: try AuditHTML().write(report, options: ReportOptions()), as: UTF8.self)
    #expect(page.contains("Only the 20 worst findings have pictures."))
    #expect(page.utf8.count < 1_500_000)
  }

  @Test func theReportNeedsNothingBesideItAndKeepsNamesAsText() throws {
    let storyboard = try ProjectFiles.text("examples/Login.storyboard")
      .replacing("LoginViewController", with: "&lt;img src=x&gt;")
    var report = try auditReport(of: Array(storyboard.utf8))
    report.failures = [AuditReport.Failure(file: "<b>.xib", error: .meaning("It is empty."))]
    let page = String(decoding: try AuditHTML().write(report, options: ReportOptions()), as: UTF8.self)
    let main = try XMLDocument.parse(Array(try #require(page.firstMatch(of: /(?s)<main>.*<\/main>/)).output.utf8)).root
    #expect(main.child(named: "h1")?.text == "Keyboard audit: failed")
    #expect(main.descendants.contains { $0.name == "bdi" && $0.text == #""<img src=x>""# })
    #expect(main.descendants.contains { $0.name == "li" && $0.text == "<b>.xib: It is empty." })
    #expect(main.descendants.contains { $0.name == "strong" && $0.text.contains("lift") })
    #expect(!main.descendants.contains { $0.name == "script" || $0["src"] != nil || $0["href"] != nil })
  }

  @Test(.enabled(if: RealSamples.arePresent, "\(RealSamples.skipReason)"))
  func realFilesGiveWellFormedPictures() throws {
    for name in [
      "storyboard-okta-signin.storyboard", "appium-signin-keyboard-up.xml", "recursive-phone-login-focused.txt",
    ] {
      let report = try auditReport(of: RealSamples.bytes("layouts/\(name)"))
      #expect(
        try !DrawnPicture(AuditGrid.picture(of: report, within: InputLimits())).elements(ofClass: "window").isEmpty,
        "\(name)")
    }
  }
}
