import Keyroom
import KeyroomLayout
import StoryboardSupport
import TestSupport
import Testing

@Suite struct LoginExampleTests {
  private let scene: any Scene

  init() throws {
    scene = try #require(try Storyboards.scenes(ProjectFiles.text("examples/Login.storyboard")).first)
  }

  @Test func putsTheButtonButNotThePasswordUnderTheKeyboardOfAnSE() throws {
    let result = try scene.laidOut(on: "iphone-se-3")
    #expect(result.box("password") == [24, 334, 327, 44])
    #expect(result.box("login") == [24, 410, 327, 50])
    #expect(result.warnings.isEmpty && result.unplaced.isEmpty && result.estimated.isEmpty)
  }

  @Test func describesItsViews() throws {
    let result = try scene.original()
    #expect(scene.name == "LoginViewController" && scene.hasFields)
    #expect(result.allViews.map(\.id) == ["view", "logo", "title", "email", "password", "login"])
    #expect(result["email"]?.keyboardType == .emailAddress)
    #expect(result["login"]?.label == "Log In")
    #expect(result.lines["login"] == 49)
  }
}
