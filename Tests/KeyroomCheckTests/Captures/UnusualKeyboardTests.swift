import KeyroomCheck
import TestSupport
import Testing

/// Keyboards and windows that a capture does not give plainly. The fixtures are written from published figures.
struct UnusualKeyboardTests {
  private func fixture(_ name: String) throws -> String { try ProjectFiles.text("Tests/Fixtures/dumps/\(name)") }

  // MARK: A keyboard in portrait coordinates

  @Test func aTurnedKeyboardLiesAtTheBottom() throws {
    // Its placeholder starts at 194, and the field ends at 114. Alone it starts at 198, and the field ends at 284.
    #expect(try CheckReport(capture: fixture("landscape-turned-keyboard.txt")).clearancePoints == [80])
    let alone = try CheckReport(capture: fixture("landscape-turned-keyboard-alone.txt"))
    #expect(alone.clearancePoints == [-86] && alone.captureRules == ["field-covered"])
  }

  @Test func theOtherLandscapeTurnsItTheOtherWay() throws {
    let capture = """
      Application, {{0, 0}, {874, 402}}, pid: 1, label: 'Shop'
       Window, {{0, 0}, {874, 402}}
        TextField, {{237, 250}, {400, 34}}, identifier: 'city'
       Window, {{0, 0}, {402, 874}}
        Keyboard, {{238, 75}, {162, 724}}
      """
    #expect(try CheckReport(capture: capture).clearancePoints == [238 - 284])
  }

  @Test func keysInAFlatListAreTurnedToo() throws {
    func element(_ type: String, _ label: String, _ frame: [Int], traits: String = "") -> String {
      """
      {"type": "\(type)", "AXLabel": "\(label)", "traits": [\(traits)], \
      "frame": {"x": \(frame[0]), "y": \(frame[1]), "width": \(frame[2]), "height": \(frame[3])}}
      """
    }
    let keys = (0..<30).map { key in
      element("Button", "q", [154 - key / 10 * 45, 77 + key % 10 * 72, 45, 72], traits: #""KeyboardKey""#)
    }
    let app = [element("Application", "Shop", [0, 0, 874, 402]), element("TextField", "City", [237, 250, 400, 34])]
    #expect(try CheckReport(capture: "[\((app + keys).joined(separator: ","))]").captureRules == ["field-covered"])
  }

  // MARK: An iPad's window

  /// A window of 386 × 682, and a keyboard from 870 on a screen of 834 × 1210.
  private func windowed(app: String = "", window: String, content: String, fieldAt field: String) -> String {
    """
    Application, \(app)pid: 1, label: 'Shop'
     Window, {{\(window)}, {386, 682}}
      Other, {{\(content)}}
       TextField, {{\(field)}, {100, 44}}, identifier: 'note'
     Window, {{0, 0}, {834, 1210}}
      Keyboard, {{0, 870}, {834, 340}}
    """
  }

  @Test func aWindowsContentIsPlacedOnTheScreen() throws {
    let (own, onScreen) = ("0, 0}, {386, 682", "224, 400}, {386, 682")
    let captures = [
      try fixture("ipad-window.txt"),
      windowed(app: "{{\(own)}}, ", window: "224, 400", content: own, fieldAt: "20, 600"),
      windowed(app: "{{\(onScreen)}}, ", window: "0, 0", content: own, fieldAt: "20, 600"),
      windowed(app: "{{\(onScreen)}}, ", window: "224, 400", content: onScreen, fieldAt: "244, 1000"),
    ]
    for capture in captures { #expect(try CheckReport(capture: capture).clearancePoints == [870 - 1044], "\(capture)") }
  }

  @Test func aWindowWhosePlaceIsOpenIsRefused() {
    for capture in [
      windowed(window: "224, 400", content: "230, 600}, {100, 44", fieldAt: "230, 600"),
      windowed(window: "0, 0", content: "0, 0}, {386, 682", fieldAt: "20, 600"),
    ] {
      #expect(CheckReport.refusal(ofCapture: capture).contains("Make the window full screen"), "\(capture)")
    }
  }

  // MARK: Input views

  @Test(arguments: ["DatePicker", "Picker"]) func aPickerWithItsToolbarCoversLikeAKeyboard(type: String) throws {
    let report = try CheckReport(capture: fixture("date-picker.xml").replacing("DatePicker", with: type))
    #expect(report.clearancePoints.first == 407 - 470 && report.captureRules == ["field-covered"])
  }

  @Test func aPickerOfTheAppsOwnIsNoKeyboard() {
    let capture = """
      Application, pid: 1, label: 'Shop'
       Window, {{0, 0}, {375, 667}}
        TextField, {{20, 100}, {335, 44}}, identifier: 'name'
        DatePicker, {{0, 451}, {375, 216}}
      """
    #expect(CheckReport.refusal(ofCapture: capture).contains("shows no keyboard"))
  }

  @Test func aPadStartsAboveItsKeysUnlessTheDumpShowsAnOlderSystem() throws {
    let capture = try fixture("idb-number-pad.json")
    let report = try CheckReport(capture: capture, keep: ["continue"])
    #expect(report.clearancePoints.last == 572 - 586 && report.captureRules == ["kept-view-covered"])

    let bar =
      #"{"type": "Group", "role_description": "Nav bar", "AXLabel": null, "frame": {"x": 0, "y": 62, "width": 402, "height": 44}},"#
    let older = capture.replacing(#"{"type": "TextField""#, with: bar + #"{"type": "TextField""#)
    #expect(try CheckReport(capture: older, keep: ["continue"]).captureRules.isEmpty)
  }

  @Test(arguments: ["UIKeyboardItemContainerView", "UIInputSetHostView"])
  func aViewInTheAccessoryRidesOnTheKeyboard(host: String) throws {
    let capture = try fixture("detox-ios-26-accessory.xml").replacing("UIKeyboardItemContainerView", with: host)
    let report = try CheckReport(capture: capture, focus: "note", keep: ["send"])
    #expect(report.captureRules.isEmpty && report.clearancePoints == [466 - 184, 0])
  }
}
