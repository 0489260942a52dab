import Keyroom
import TestSupport
import Testing

@Suite struct LogFaultTests {
  private static let header = "NSConcreteNotification 0x60 {name = UIKeyboardWillShowNotification"

  @Test(arguments: [
    ("name = UIKeyboardWillShowNotification, object = nil, userInfo = nil", "missing-end-frame"),
    ("\(header)}", "missing-end-frame"), ("\(header); userInfo = {\n}}", "missing-end-frame"),
    ("\(header); userInfo = {UIKeyboardAnimationCurveUserInfoKey = 7;}}", "missing-end-frame"),
    ("keyboardWillShow {easing: 'keyboard', duration: 250, endCoordinates: {…}}", "missing-end-frame"),
    ("keyboardWillShow {endCoordinates: {screenY: 516, height: 336}}", "missing-end-frame"),
    ("\(header); userInfo = {", "cut-off"),
    ("\(header); userInfo = {UIKeyboardAnimationCurveUserInfoKey = 7;", "cut-off"),
    ("\(header); userInfo = {UIKeyboardFrameEndUserInfoKey = \"NSRect: {{0, 516}, {393, 33", "cut-off"),
    ("\(header); userInfo = {UIKeyboardFrameEndUserInfoKey = \"NSRect: {{0, 5<…>", "cut-off"),
    (#"keyboardWillShow {"endCoordinates": {"height": 336, "screenX": 0, "screenY": 516, "width": 39"#, "cut-off"),
  ])
  func keepsANameThatHasNoEndFrame(text: String, code: String) throws {
    for next in [nil, LogSamples.stamp + LogSamples.dictionary, LogSamples.flat, LogSamples.swiftPrint] {
      let contents = try readLog("launch\n\(text)" + (next.map { "\n" + $0 } ?? ""))
      #expect(contents.entries.map(\.notification.frameEnd) == (next == nil ? [nil] : [nil, LogSamples.end]))
      #expect(contents.entries.first?.notification.name == .willShow)
      #expect(contents.warnings.map { "\($0.code.rawValue) \($0.line ?? 0)" } == ["\(code) 2"], "\(next ?? "")")
    }
  }

  @Test(arguments: LogSamples.all.indices)
  func aDumpCutAnywhereGivesNoWrongValue(index: Int) throws {
    let (text, whole) = LogSamples.all[index]
    let readable = text.indices.compactMap { end in (try? readLog(String(text[..<end]))).map { (end, $0) } }
    // Only a cut before the dump can be told for one is refused.
    #expect(readable.count > text.count / 4)
    for (end, contents) in readable {
      let cut = contents.entries[0].notification
      #expect(contents.entries.count == 1, "\(text[..<end])")
      #expect([nil, whole.name].contains(cut.name) && [nil, whole.curve].contains(cut.curve))
      #expect([nil, whole.frameEnd].contains(cut.frameEnd) && [nil, whole.frameBegin].contains(cut.frameBegin))
      // A tree has no closing bracket to show that its last number is whole.
      #expect([nil, whole.duration].contains(cut.duration) || text == LogSamples.lldbTree, "\(text[..<end])")
      #expect(cut.frameEnd != nil || contents.warnings.contains { $0.code == .cutOff }, "\(text[..<end])")
    }
  }

  @Test(arguments: [
    "UIKeyboardFrameEndUserInfoKey = \"NSRect: {{0, 445,33}, {375, 366,67}}\";",
    "UIKeyboardFrameEndUserInfoKey: {X=0,Y=445,33,Width=375,Height=366,67}", "frameEnd: (0,0, 516,0, 393,0, 336,0)",
    "UIKeyboardAnimationDurationUserInfoKey = \"0,25\";",
  ])
  func refusesADecimalComma(text: String) {
    let error = #expect(throws: InputError.self) { try readLog("launch\n\n\(text)") }
    #expect(error?.kind == .meaning && error?.faults.first?.line == 3)
    #expect(error?.description.contains("on line 3 seems to have a decimal comma") == true)
  }

  @Test(arguments: ["", " \n", "keyboardWillShow", "{}", "duration: 3, curve: 7", "see UIKeyboardFrameEndUserInfoKey"])
  func saysWhatWasExpected(text: String) {
    let error = #expect(throws: InputError.self) { try readLog(text) }
    #expect(error?.kind == .meaning)
    #expect(error?.description.hasPrefix("No keyboard notification was found. Expected") == true)
  }

  @Test(arguments: ["curve: 1e300", "curve: 0.5", "curve: nan", "duration: -1", "duration: inf", "isLocal: 2"])
  func leavesOutAValueThatMakesNoSense(member: String) throws {
    let contents = try readLog("{frameEnd: [0, 516, 393, 336], \(member)}")
    #expect(contents.entries.map(\.notification) == [KeyboardNotification(frameEnd: LogSamples.end)])
    #expect(contents.warnings.map(\.code.rawValue) == ["unreadable-value"])
  }

  @Test func noDamageTrapsOrLosesAFrameInSilence() {
    let splinters = [
      "{", "}", "[", "]", "(", ")", ",", "\"", "\\", "\\u", "\\ud800", "&#", "&#xFFFFFF;", "&amp;", "\u{1B}[", "\n",
      "\r",
      "\0", "-", "e", ".", "1e999", "99999999999999999999", "nan", "▿", "😀", "<b", "name = ", "userInfo = ", "12:00:00",
    ]
    var random = SeededGenerator(seed: 2)
    var readable = 0
    for _ in 0..<600 {
      var scalars = Array(random.pick(Paste.allCases).apply(to: random.pick(LogSamples.all).text).unicodeScalars)
      for _ in 0..<Int.random(in: 1...8, using: &random) {
        let start = Int.random(in: 0...scalars.count, using: &random)
        let end = min(scalars.count, start + random.pick([0, 0, 1, 5, 60, 5000]))
        let other = random.pick(LogSamples.all).text.unicodeScalars.suffix(Int.random(in: 0..<200, using: &random))
        scalars.replaceSubrange(
          start..<end, with: random.oneIn(4) ? Array(other) : Array(random.pick(splinters).unicodeScalars))
      }
      guard let contents = try? readLog(String(String.UnicodeScalarView(scalars))) else { continue }
      readable += 1
      #expect(contents.entries.map(\.line) == contents.entries.map(\.line).sorted())
      for entry in contents.entries where entry.notification.frameEnd == nil {
        #expect(contents.warnings.contains { $0.line == entry.line && [.cutOff, .missingEndFrame].contains($0.code) })
      }
    }
    #expect(readable >= 100, "Too few damaged logs were read for the property to mean anything.")
  }
}
