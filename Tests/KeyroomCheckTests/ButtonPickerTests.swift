import Keyroom
import Testing

@testable import KeyroomCheck

/// The last field starts at 200. Each button's id is its title.
@Suite struct ButtonPickerTests {
  private typealias Picker = ButtonPicker<String>

  private func button(_ title: String, y: Double, height: Double = 44, names: [String] = [], isFilled: Bool? = false)
    -> Picker.Candidate
  {
    .init(
      id: title, title: title, names: names, frame: Rect(x: 0, y: y, width: 300, height: height), isFilled: isFilled)
  }

  private func pick(_ candidates: Picker.Candidate..., bar: [Picker.BarButton] = []) -> [String] {
    Picker(candidates: candidates, lastField: Rect(x: 0, y: 200, width: 300, height: 34), barButtons: bar).likeliest
  }

  @Test func wordsComeBeforePlace() {
    let (login, register) = (button("Log In", y: 500, names: ["loginTapped"]), button("Register", y: 300))
    #expect(pick(button("Forgot password?", y: 250), register, login) == ["Log In", "Register"])
    #expect(pick(button("Send", y: 500), register) == ["Register", "Send"])
  }

  @Test func oneAboveTheLastFieldCountsOnlyAlone() {
    #expect(pick(button("Verify", y: 100), button("Send", y: 500)) == ["Send"])
    #expect(pick(button("Verify", y: 100)) == ["Verify"])
  }

  @Test func aBarsSaveOutranksAPlainButton() {
    let save = Picker.BarButton(id: "Save", title: "Save", names: [])
    #expect(pick(button("Add", y: 500), bar: [save]) == ["Save"])
    #expect(pick(button("Add", y: 500), bar: [.init(title: "Save", names: [])]).isEmpty)
    #expect(pick(button("Add", y: 500, isFilled: true), bar: [save]) == ["Add"])
    #expect(pick(button("Add", y: 500, names: ["submit"]), bar: [save]) == ["Add"])
  }

  @Test func unknownWordsLeaveItToStyleOrElseToSize() {
    #expect(pick(button("注册", y: 300), button("登录", y: 400, isFilled: true)) == ["登录", "注册"])
    #expect(pick(button("注册", y: 300, height: 20, isFilled: nil), button("登录", y: 400, isFilled: nil)) == ["登录"])
    #expect(pick(button("注册", y: 300, isFilled: nil), button("登录", y: 400, isFilled: nil)).isEmpty)
    #expect(pick(button("登录", y: 400), bar: [.init(title: "保存", names: [], isTitledAction: true)]).isEmpty)
  }
}
