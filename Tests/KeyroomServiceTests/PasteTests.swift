import TestSupport
import Testing

/// A dump or a storyboard as the whole body, with the rest in parameters.
@Suite struct PasteTests {
  private let loneField = """
    <UIWindow: 0x1; frame = (0 0; 375 667)>
       | <UIView: 0x2; frame = (0 0; 375 667)>
       |    | <UITextField: 0x3; frame = (20 500; 335 44); text = ''; placeholder = Promo code>
       |    | <UIButton: 0x4; frame = (20 550; 335 44); accessibilityIdentifier = apply>
    """

  @Test(arguments: [
    "Login.storyboard", "dumps/login.recursive.txt", "dumps/login.xcuitest.txt", "dumps/login.appium.xml",
    "dumps/login.idb.json", "dumps/login.maestro.json", "dumps/login.maestro.csv", "dumps/login.detox.xml",
  ])
  func aPasteGivesWhatItsRequestGives(file: String) throws {
    let server = try TestServer()
    let query = "focus=password&keep=login&keyboardHeight=300&device=iphone-se-3"
    let reply = try server.post("/v1/adjust?\(query)", file: "examples/\(file)")
    let request: JSON = [
      "layout": .string(try ProjectFiles.text("examples/\(file)")), "focus": "password", "keepVisible": ["login"],
      "keyboardHeight": 300, "device": "iphone-se-3",
    ]
    try #require(reply.status == 200, "\(reply.text)")
    #expect(try reply.json.adjustments == server.post("/v1/adjust", request).json.adjustments)
    #expect(
      try reply.json.keyboard.overlap == 300 && reply.json.visibility.elements.map(\.after) == ["visible", "visible"])

    let flags = "--focus password --keep login --keyboard-height 300 --device iphone-se-3"
    #expect(try Shell().run("keyroom adjust examples/\(file) \(flags)").output == reply.text)
  }

  @Test func aLoneFieldIsTheFocusUnderItsDevicesKeyboard() throws {
    let answer = try TestServer().post("/v1/adjust", text: loneField).json
    // 544 + 10 − 407.
    #expect(answer.adjustments[0].transform.ty == -147 && answer.visibility[0].view == "promo-code")
    #expect(answer.warnings.elements.map(\.code).contains("inferred-focus"))
    #expect(answer.warnings.elements.allSatisfy { $0.pointer == .null })
  }

  @Test func ofSeveralFieldsNoneIsGuessed() throws {
    let answer = try TestServer().post("/v1/adjust", file: "examples/Login.storyboard").json
    #expect(answer.warnings[0].detail == #"No field has the focus. Name one as the focus: "email", "password"."#)
  }

  @Test func aPlaceholderOrALabelNamesAView() throws {
    let server = try TestServer()
    let storyboard = try server.post("/v1/adjust?focus=Password&keep=Log%20In", file: "examples/Login.storyboard")
    #expect(try storyboard.json.visibility.elements.map(\.view) == ["password", "login"])
    // The layout keeps only this field's label.
    let dump = """
      Application, pid: 1, label: 'Shop'
        Window, {{0, 0}, {375, 667}}
          TextField, {{20, 100}, {335, 44}}, label: 'Name'
          TextField, {{20, 500}, {335, 44}}, label: 'Card', placeholderValue: '1234 5678'
      """
    #expect(try server.post("/v1/adjust?focus=1234%205678", text: dump).json.visibility[0].view == "card")
  }

  @Test func aParameterReplacesTheRequestsOwn() throws {
    let answer = try TestServer().post("/v1/adjust?keyboardHeight=300", file: "examples/login.json").json
    #expect(answer.adjustments[0].contentOffset.y == 273)
  }

  @Test func aFaultNamesItsParameterOrItsLine() throws {
    let shell = try Shell()
    let misspelt = try shell.run("keyroom adjust examples/Login.storyboard --focus pasword")
    #expect(misspelt.code == 2 && misspelt.errors.hasPrefix(#"keyroom: --focus: No view has the id "pasword"."#))
    let cut = try shell.run("head -30 examples/Login.storyboard > cut.storyboard; keyroom adjust cut.storyboard")
    #expect(cut.code == 2 && cut.errors.contains("cut.storyboard:3"), "\(cut.errors)")
  }

  @Test func aBrokenRequestIsNotTakenForTheDumpInsideIt() throws {
    let text = String(decoding: try JSON.string(loneField).bytes, as: UTF8.self)
    for key in [#""layout":"#, #""layout" :"#, #""Layout":"#] {
      #expect(
        try TestServer().post("/v1/adjust", text: "// A note\n{\(key) \(text), oops}").status == 400, "\(key)")
    }
  }

  @Test func aRequestWithItsDumpUnderAnotherKeyIsToldSo() throws {
    let reply = try TestServer().post("/v1/adjust", ["dump": .string(loneField), "keyboardHeight": 260])
    #expect(try reply.status == 422 && reply.json.detail.string.contains(#"Use "layout""#), "\(reply.text)")
  }

  @Test func navigationTakesAPasteToo() throws {
    let answer = try TestServer().post("/v1/navigation?device=iphone-se-3", file: "examples/Login.storyboard").json
    #expect(answer.fields.elements.map(\.view) == ["email", "password"])
  }

  @Test func theNewKeysOfAViewSurviveAnImport() throws {
    let views: JSON = [
      [
        "id": "pager", "type": "scrollView", "frame": [0, 0, 375, 667], "pagingEnabled": true,
        "children": [
          ["id": "f", "type": "textField", "frame": [0, 0, 99, 44], "padding": 30, "caret": "(inf, inf, 0, 0)"]
        ],
      ]
    ]
    let pager = try TestServer().post("/v1/import", ["device": "iphone-se-3", "views": views]).json.layouts[0].layout
      .views[0]
    #expect(pager.isPagingEnabled == true && pager.children[0].padding == 30 && pager.children[0].caret == .null)
  }

  @Test func aCaretEventMovesATextViewAndIsReported() throws {
    let request: JSON = [
      "layout": [
        "device": "iphone-se-3", "focus": "n", "views": [["id": "n", "type": "textView", "frame": [0, 20, 375, 647]]],
      ],
      "events": [["notification": ["height": 260]], ["caret": [0, 400, 2, 20]]],
    ]
    let step = try TestServer().post("/v1/replay", request).json.steps[1]
    // 20 + 420 + 10 − 407.
    #expect(step.adjustments[0].contentOffset.y == 43 && step.visibility[0].caret == "visible")
  }
}
