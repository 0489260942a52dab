import Keyroom
import KeyroomCaptures

/// Judges one capture that has the keyboard up: its focus, and the kept views or else its primary button.
struct CaptureCheck {
  private let capture: Capture
  private let keyboard: Rect
  private let file: String
  private let options: CheckOptions
  private var report = CheckReport()
  private var judged: [ElementIndex] = []

  static func report(on capture: Capture, keyboard: Rect, file: String, options: CheckOptions) throws(InputError)
    -> CheckReport
  {
    var check = CaptureCheck(capture: capture, keyboard: keyboard, file: file, options: options)
    let focus = try check.judgeFocus()
    if options.keep.isEmpty { try check.judgePrimaryButton(for: focus) } else { try check.judgeKeptViews() }
    return try check.finish(focus: focus)
  }

  private mutating func judgeFocus() throws(InputError) -> ElementIndex {
    try spendOnOneView()
    let focus = try capture.focus(named: options.focus)
    let name = capture.name(of: focus) ?? options.focus ?? "field"
    let sight = try measure(focus, named: name, as: .focus)
    guard sight.cause != nil else { return focus }
    let message = "The edited field \(quoted(name)) \(sight.predicate(keyboard: keyboard))."
    add(FieldCovered.self, message, fix: Self.fieldFix, about: focus, named: name, sight: sight)
    return focus
  }

  private static let fieldFix = """
    Move or scroll the field above the keyboard. In UIKit, call `makeRoomForKeyboard()`. In SwiftUI, don't ignore the \
    keyboard's safe area. In React Native, use a `KeyboardAvoidingView`, or `automaticallyAdjustKeyboardInsets` on the \
    `ScrollView`. In Flutter, put the form in a scroll view, and leave `resizeToAvoidBottomInset` on.
    """

  private mutating func judgeKeptViews() throws(InputError) {
    var covered: [(view: ElementIndex, name: String, sight: CaptureSight)] = []
    var missing: [(name: String, sentence: String)] = []
    var seen: Set<String> = []
    var kept: Set<ElementIndex> = []
    for name in options.keep where seen.insert(name).inserted {
      try spendOnOneView()
      let view = try capture.element(named: name)
      guard let view, capture.elements[view].place != .unknown else {
        let fault = view == nil ? "shows no view named" : "gives no place for"
        missing.append((name, "The capture \(fault) \(quoted(name))."))
        report.clearances.append(Clearance(file: file, view: name, role: .kept, points: nil))
        continue
      }
      guard kept.insert(view).inserted else { continue }
      let shownName = capture.name(of: view) ?? name
      let sight = try measure(view, named: shownName, as: .kept)
      if sight.cause != nil { covered.append((view, shownName, sight)) }
    }
    if let worst = covered.min(by: { $0.sight.clearance < $1.sight.clearance }) {
      let message = covered.map { "\(quoted($0.name)) \($0.sight.predicate(keyboard: keyboard))." }
      add(
        KeptViewCovered.self, message.joined(separator: " "), about: worst.view, named: worst.name, sight: worst.sight)
    }
    if let first = missing.first {
      let message = missing.map(\.sentence) + [capture.namesSentence(like: first.name)]
      add(KeptViewMissing.self, message.joined(separator: " "), about: nil, named: first.name, sight: nil)
    }
  }

  private mutating func judgePrimaryButton(for focus: ElementIndex) throws(InputError) {
    try spendOnOneView()
    guard let button = capture.primaryButton(for: focus), let name = capture.name(of: button) else { return }
    let sight = CaptureSight(of: button, in: capture, keyboard: keyboard)
    guard sight.cause == nil || !capture.hasUnknownOffset(around: button) else { return }
    record(sight, of: button, named: name, as: .button)
    guard sight.cause == .keyboard, sight.hidesMiddle, !capture.mayScrollIntoSight(button, keyboard: keyboard) else {
      return
    }
    let message = "The primary button \(quoted(name)) \(sight.predicate(keyboard: keyboard))."
    add(ButtonCovered.self, message, fix: KeptViewCovered.fix, about: button, named: name, sight: sight)
  }

  private func spendOnOneView() throws(InputError) {
    try options.limits.spend(InputLimits.workPerEntry + capture.searchWork)
  }

  private mutating func measure(_ view: ElementIndex, named name: String, as role: Clearance.Role) throws(InputError)
    -> CaptureSight
  {
    let sight = CaptureSight(of: view, in: capture, keyboard: keyboard, isEdited: role == .focus)
    guard sight.cause == nil || !capture.hasUnknownOffset(around: view) else {
      throw .meaning(
        "\(quoted(name)) is out of sight unless its scroll view has scrolled, and Detox's hierarchy does not say "
          + "whether it has. Take the capture with Keyroom's Detox helper, which adds each contentOffset.",
        line: capture.elements[view].line)
    }
    record(sight, of: view, named: name, as: role)
    return sight
  }

  private mutating func record(
    _ sight: CaptureSight, of view: ElementIndex, named name: String, as role: Clearance.Role
  ) {
    judged.append(view)
    report.clearances.append(Clearance(file: file, view: name, role: role, points: sight.clearance))
  }

  private mutating func add(
    _ rule: any Rule.Type, _ message: String, fix: String? = nil, about view: ElementIndex?, named name: String,
    sight: CaptureSight?
  ) {
    let line = view.map { capture.elements[$0].line } ?? capture.line
    var diagnostic = Diagnostic(rule, file: file, line: line, scene: capture.name, message: message, fix: fix)
    diagnostic.view = name
    diagnostic.hiddenPoints = sight?.hiddenHeight
    diagnostic.screens = [capture.screenName]
    diagnostic.types = []
    report.diagnostics.append(diagnostic)
  }

  private mutating func finish(focus: ElementIndex) throws(InputError) -> CheckReport {
    let picture = try capture.picture(keyboard: keyboard, focus: focus, watching: judged, limits: options.limits)
    for index in report.diagnostics.indices { report.diagnostics[index].picture = picture }
    report.pictures = [(file, picture)]
    report.coverage = [
      Coverage(scene: capture.name, file: file, line: capture.line, status: .checked, handling: .other)
    ]
    let doubts: [Warning.Code] = [.truncatedDump, .unreadableView, .inferredKeyboard]
    report.notes = capture.layout.warnings.filter {
      doubts.contains($0.code) || ($0.code == .inferredFocus && options.focus == nil)
    }
    return report
  }
}
