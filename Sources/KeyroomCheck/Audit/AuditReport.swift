import Keyroom

/// The outcome of auditing one or many files.
package struct AuditReport: Sendable {
  /// A file that could not be audited.
  package struct Failure: Sendable {
    package let file: String
    package let error: InputError

    package init(file: String, error: InputError) {
      self.file = file
      self.error = error
    }
  }

  /// The findings that say the same of one view, on however many screens.
  package struct Group: Sendable {
    package let audit: SceneAudit
    /// Worst first. There is at least one.
    package fileprivate(set) var findings: [Finding]
    /// Whether it is about a number pad that cannot be dismissed, and not about a covered view.
    package let isAboutDismissal: Bool

    package var worst: Finding { findings[0] }
    package var severity: Finding.Verdict { isAboutDismissal ? .adjustable : worst.verdict }
  }

  package static var caveat: String {
    "The audit reads layouts, not code: it cannot see what the app does when the keyboard shows."
  }

  package let strategy: Strategy
  package var scenes: [SceneAudit]
  package var failures: [Failure]
  /// About the request or the files as a whole.
  package var warnings: [Warning] = []
  /// The least severity that fails the run. `nil` is none.
  package var failOn: Finding.Verdict? = .unreachable

  package init(strategy: Strategy, scenes: [SceneAudit], failures: [Failure] = []) {
    self.strategy = strategy
    self.scenes = scenes
    self.failures = failures
  }

  package func count(where isCounted: (Finding) -> Bool) -> Int {
    scenes.reduce(0) { $0 + $1.findings.count(where: isCounted) }
  }

  /// How many fields were checked, each counted once.
  package var fieldCount: Int { scenes.reduce(0) { $0 + Set($1.findings.map(\.focus)).count } }

  /// How many pairs of a device and an orientation were checked.
  package var screenCount: Int {
    Set(scenes.lazy.flatMap { $0.findings.lazy.filter { $0.view == $0.focus }.map(\.screenName) }).count
  }

  /// Why the run proves nothing, if it does not. Such a run is never a pass.
  package var whyNothingWasChecked: String? {
    if count(where: { $0.verdict != .unknown }) > 0 { return nil }
    if scenes.isEmpty && !failures.isEmpty { return "Nothing was checked." }
    return fieldCount == 0
      ? "No text field was found, so nothing was checked."
      : "No field could be checked. \(scenes.lazy.flatMap(\.findings).first?.note ?? "")"
  }

  package func fails(_ severity: Finding.Verdict) -> Bool {
    failOn.map { severity >= $0 } ?? false
  }

  package var hasFailingFindings: Bool { count { !$0.isAccepted && fails($0.severity) } > 0 }

  package var hasPassed: Bool { !hasFailingFindings && whyNothingWasChecked == nil && failures.isEmpty }

  /// Everything that is not simply visible, worst first.
  package var groups: [Group] {
    struct Key: Hashable {
      let view: String
      let verdict: Finding.Verdict?
      let isAccepted: Bool
    }
    var groups: [Group] = []
    for audit in scenes {
      var places: [Key: Int] = [:]
      func add(_ finding: Finding, verdict: Finding.Verdict?) {
        let key = Key(view: finding.view, verdict: verdict, isAccepted: finding.isAccepted)
        if let place = places[key] { return groups[place].findings.append(finding) }
        places[key] = groups.count
        groups.append(Group(audit: audit, findings: [finding], isAboutDismissal: verdict == nil))
      }
      for finding in audit.findings.filter({ $0.severity != .visible }).sorted(by: { $0.isWorse(than: $1) }) {
        if finding.verdict != .visible { add(finding, verdict: finding.verdict) }
        if finding.isUndismissable { add(finding, verdict: nil) }
      }
    }
    return groups.sorted { a, b in
      if a.worst.isAccepted != b.worst.isAccepted { return b.worst.isAccepted }
      if a.severity != b.severity { return a.severity > b.severity }
      return a.isAboutDismissal != b.isAboutDismissal ? a.isAboutDismissal : a.worst.isWorse(than: b.worst)
    }
  }
}

extension Finding {
  /// Such as `iphone-se-3/portrait`.
  package var screenName: String { "\(device)/\(orientation.rawValue)" }
}
