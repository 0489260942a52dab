import Keyroom
import KeyroomCheck
import StoryboardSupport
import Testing

/// One field at one place, put to `check`, `audit` and a capture. The keyboard starts at 407 in each.
@Suite struct SightTests {
  private struct Field {
    let isTextView: Bool
    let y: Int
    let height: Int

    private var app: SampleApp {
      SampleApp(element(isTextView ? "textView" : "textField", "note", y: y, height: height))
    }

    func checked() throws -> Diagnostic? {
      try app.report().diagnostics.first { ["field-covered", "near-miss"].contains($0.rule) }
    }

    func audited() throws -> Finding {
      var options = AuditOptions()
      options.devices = app.options.devices
      options.orientations = [.portrait]
      let scenes = try Storyboards.scenes(try #require(app.files["Main.storyboard"]))
      return try #require(SceneAudit.all(of: scenes, file: nil, options: options).first?.findings.first)
    }

    /// As the focus, and as a view to keep whole.
    func captured(_ rule: String) throws -> Diagnostic? {
      let view = printedView(isTextView ? "TextView" : "TextField", y: y, height: height, "identifier: 'note'")
      return try CheckReport(capture: printedCapture(view), keep: ["note"]).diagnostics.first { $0.rule == rule }
    }
  }

  /// Its first line ends 28 points below its top.
  @Test(
    arguments: [true, false],
    [
      (200, 65, false), (300, 200, false), (379, 65, false), (379, 200, false), (381, 65, true), (381, 200, true),
      (450, 120, true),
    ])
  func aTallFieldNeedsItsFirstLine(isTextView: Bool, place: (y: Int, height: Int, isCovered: Bool)) throws {
    let field = Field(isTextView: isTextView, y: place.y, height: place.height)
    #expect(try (field.checked() != nil) == place.isCovered)
    #expect(try (field.captured("field-covered") != nil) == place.isCovered)
    if place.isCovered { #expect(try field.audited().verdict != .visible) }
  }

  /// At 379 the top of a field shows, and its middle does not.
  @Test(arguments: [(60, true), (61, true), (64, true), (65, false)])
  func aFieldIsTallAbove64Points(height: Int, isCovered: Bool) throws {
    let field = Field(isTextView: false, y: 379, height: height)
    #expect(try (field.checked() != nil) == isCovered)
    #expect(try (field.captured("field-covered") != nil) == isCovered)
  }

  @Test(arguments: [100, 340, 390, 440], [34, 64, 65, 200])
  func allMeasureTheSameHiddenHeight(y: Int, height: Int) throws {
    let field = Field(isTextView: height > 100, y: y, height: height)
    let hidden = Double(min(height, max(0, y + height - 407)))
    #expect(try field.audited().hiddenPoints == hidden)
    #expect(try field.captured("kept-view-covered")?.hiddenPoints ?? 0 == hidden)
    if y >= 390 { #expect(try field.checked()?.hiddenPoints == hidden) }
  }
}
