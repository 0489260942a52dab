import Keyroom
import Testing

struct DumpKeyboardTests {
  private static let digits = (0...9).map(String.init)

  /// A focused field, an optional toolbar in a window of its own, and keys whose top is at `top`.
  private func dump(keys: [String], top: Int = 583, toolbar: Int? = nil, focus: Bool = true) throws -> ImportedDump {
    var lines = [
      "Application, pid: 1, label: 'Shop'", " Window, {{0, 0}, {402, 874}}",
      "  TextField, {{16, 700}, {370, 34}}, identifier: 'code'\(focus ? ", Keyboard Focused" : "")",
      "  TextField, {{16, 750}, {370, 34}}, identifier: 'name'",
    ]
    if let toolbar {
      lines += [
        " Window, {{0, 0}, {402, 874}}", "  Other, {{0, 0}, {402, 874}}", "   Toolbar, {{0, \(toolbar)}, {402, 44}}",
        "    Button, {{330, \(toolbar)}, {60, 44}}, label: 'Done'",
      ]
    }
    lines += [" Window, {{0, 0}, {402, 874}}", "  Keyboard, {{0, \(top)}, {402, 233}}"]
    lines += keys.map { "   Key, {{0, \(top)}, {40, 54}}, label: '\($0)'" }
    return try ImportedDump(lines.joined(separator: "\n"))
  }

  @Test func theSuggestionBarIsPartOfTheKeyboard() throws {
    let dump = try ImportedDump(ImportedDump.example("login.xcuitest.txt"))
    #expect(dump.scene.keyboardFrame == Rect(x: 0, y: 407, width: 375, height: 260))
    #expect(dump.views["password"]?.hasInputAccessory == false)
  }

  @Test(arguments: [
    (["Delete"], KeyboardType.numberPad), ([".", "Delete"], .decimalPad), ([",", "Delete"], .decimalPad),
    (["Shift", "Delete"], .phonePad), ([".", ",", "space"], .default), (["q"], .default),
  ])
  func theKeysTellAPad(others: [String], type: KeyboardType) throws {
    let dump = try dump(keys: Self.digits + others)
    #expect(dump.views["code"]?.keyboardType == type)
    #expect(dump.views["name"]?.keyboardType == .default)
    // A pad's panel starts 24 points above its keys.
    #expect(dump.scene.keyboardFrame?.y == (type == .default ? 583 : 559) && dump.scene.keyboardFrame?.maxY == 874)
  }

  @Test func aToolbarOnTheKeysIsAnAccessory() throws {
    let dump = try dump(keys: Self.digits, toolbar: 539)
    #expect(dump.scene.keyboardFrame == Rect(x: 0, y: 539, width: 402, height: 335))
    #expect(dump.views["code"]?.hasInputAccessory == true)
    #expect(dump.ids == ["code", "name"])
  }

  @Test func aHardwareKeyboardShowsOnlyTheAccessory() throws {
    #expect(try dump(keys: Self.digits, top: 891).scene.keyboardFrame == nil)
    let dump = try dump(keys: Self.digits, top: 891, toolbar: 830)
    #expect(dump.scene.keyboardFrame == nil && dump.codes.contains("hardware-keyboard"))
    #expect(dump.layout.safeArea.bottom == 34)
    #expect(dump.ids == ["code", "name"])
  }

  @Test func aHardwareKeyboardsBarIsNotTheKeyboard() throws {
    let dump = try ImportedDump(fixture: "wda-parked-keyboard.json")
    #expect(dump.scene.keyboardFrame == nil && dump.codes.contains("hardware-keyboard"))
    #expect(dump.layout.focus == "code" && dump.views["code"]?.accessoryHeight == 48)
    #expect(dump.ids(of: .button) == ["submit"])
  }

  @Test func aFocusThatIsNotGivenIsNotGuessed() throws {
    let dump = try dump(keys: ["q"], focus: false)
    #expect(dump.layout.focus == nil)
    #expect(dump.codes.contains("unknown-focus"))
  }

  @Test(arguments: [(134, true), (100, false)])
  func buttonsAreKeysOnlyIfTheyTouch(width: Int, areKeys: Bool) throws {
    let element = { (type: String, label: String, x: Int, y: Int, width: Int, height: Int) in
      #"{"type": "\#(type)", "AXLabel": "\#(label)", "AXFrame": "{{\#(x), \#(y)}, {\#(width), \#(height)}}"}"#
    }
    let keys = Self.digits.enumerated().map { element("Button", $1, $0 % 3 * 134, 596 + $0 / 3 * 54, width, 54) }
    let app = [element("Application", "Shop", 0, 0, 402, 874), element("TextField", "Code", 16, 700, 370, 10)]
    let dump = try ImportedDump("[\((app + keys).joined(separator: ","))]")
    #expect(dump.scene.keyboardFrame == (areKeys ? Rect(x: 0, y: 572, width: 402, height: 302) : nil))
    #expect(dump.ids(of: .button).count == (areKeys ? 0 : 10))
    #expect(dump.views["code"]?.keyboardType == (areKeys ? .numberPad : .default))
    #expect(dump.codes.contains("inferred-keyboard") == areKeys)
  }
}
