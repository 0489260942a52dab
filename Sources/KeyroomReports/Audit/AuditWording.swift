import Keyroom
import KeyroomCheck
import KeyroomLayout
import KeyroomText

// The sentences that every form of the report shares.

extension AuditReport.Group {
  /// The verdict, or `undismissable`.
  var kind: String { isAboutDismissal ? "undismissable" : worst.verdict.rawValue }

  /// The file and the line, as compilers print them.
  var place: String? {
    audit.file.map { file in file + (line.map { ":\($0)" } ?? "") }
  }

  var line: Int? { worst.line ?? audit.scene.line }

  /// What is wrong, on the worst screen.
  var problem: String {
    if isAboutDismissal { return "Its pad has no Return key, and nothing in the file dismisses it." }
    if worst.verdict == .unknown { return worst.note ?? "" }
    let about = worst.estimated.isEmpty ? "" : "about "
    let editing = worst.focus == worst.view ? "it" : quoted(worst.focus)
    return
      "On \(worst.device) in \(worst.orientation.rawValue), \(about)\(worst.hiddenPoints.rounded().readable) points "
      + "are hidden while \(editing) is edited."
  }

  /// The fix for the worst screen, or for the worst that has one.
  var remedy: String? {
    if isAboutDismissal { return "Fix: give it an inputAccessoryView with a Done button." }
    guard worst.verdict != .unknown else { return nil }
    guard let fixable = findings.first(where: { $0.fix != nil }), let fix = fixable.fix else { return worst.note }
    let remedy = "(\(fix.strategy.name)): \(fix.summary)."
    guard worst.fix == nil else { return "Fix \(remedy)" }
    let editing = fixable.focus == fixable.view ? "" : ", editing \(quoted(fixable.focus))"
    return "\(worst.note ?? "") Fix on \(fixable.device) in \(fixable.orientation.rawValue)\(editing) \(remedy)"
  }

  /// Such as `portrait: iphone-se-3, iphone-4s; landscape: iphone-se-3 and 17 more`, in the order of the findings.
  func screens(naming most: Int) -> String {
    ([worst.orientation] + Orientation.allCases.filter { $0 != worst.orientation }).compactMap { orientation in
      var seen: Set<String> = []
      let devices = findings.filter { $0.orientation == orientation && seen.insert($0.device).inserted }.map(\.device)
      guard !devices.isEmpty else { return nil }
      return "\(orientation.rawValue): \(firstFew(of: devices, most: most) { $0 })"
    }.joined(separator: "; ")
  }

  /// All of it as one paragraph.
  var paragraph: String {
    [problem, remedy, "Screens: \(screens(naming: 100))."].compactMap { $0 }.joined(separator: " ")
  }
}

extension AuditReport {
  /// Such as `1 scene, 2 fields, 58 screens: 12 unreachable, 0 unknown, 30 adjustable, 190 visible.`
  var tally: String {
    let verdicts = Finding.Verdict.allCases.reversed().map { verdict in
      "\(count { $0.verdict == verdict && !$0.isAccepted }) \(verdict.rawValue)"
    }
    let accepted = count(where: \.isAccepted)
    return "\(counted(scenes.count, "scene")), \(counted(fieldCount, "field")), \(counted(screenCount, "screen")): "
      + verdicts.joined(separator: ", ") + (accepted > 0 ? ", \(accepted) accepted by the baseline." : ".")
  }

  /// What the run did not do, though it was asked to. No report that sums its warnings up may leave these out.
  var omissions: [String] {
    let skipped = warnings.count { $0.code == .skippedFile }
    let fixed = scenes.count { $0.warnings.contains { $0.code == .fixedFrames } }
    return [
      skipped > 0 ? "Skipped as unreadable: \(counted(skipped, "path"))." : nil,
      fixed > 0 ? "The devices and orientations do not apply to \(counted(fixed, "dump")) with fixed frames." : nil,
    ].compactMap { $0 }
  }

  /// What the run assumes of the app.
  var assumption: String {
    switch strategy {
    case .none: "It takes the app to do nothing."
    case .auto: "It asks whether any strategy would do. Use the strategy none for an app that does nothing."
    default: "It takes the app to use the \(strategy.name) strategy."
    }
  }
}

extension AuditReport.Failure {
  /// One line for each fault, as compilers print them.
  package var lines: [String] {
    error.faults.map { fault in
      let place = [file, fault.line.map(String.init), fault.column.map(String.init)].compactMap { $0 }.joined(
        separator: ":")
      return "\(place): \(fault.pointer.isEmpty ? "" : fault.pointer + ": ")\(fault.detail)".terminalSafe
    }
  }
}
