import Keyroom

/// What a project has accepted. The same thing on another screen, or a worse one, is new.
package struct Baseline: Sendable {
  /// The command whose results it holds.
  package enum Command: String, CaseIterable, Sendable {
    case audit, check

    /// What the file calls an entry's cause and its level.
    var keys: (cause: StaticString, level: StaticString) {
      self == .audit ? ("focus", "verdict") : ("rule", "severity")
    }

    /// From best to worst.
    var levels: [String] {
      self == .audit ? Finding.Verdict.allCases.map(\.rawValue) : Diagnostic.Severity.allCases.map(\.rawValue)
    }
  }

  /// One accepted thing, on some screens.
  struct Entry: Hashable {
    /// Relative to the baseline's folder, so that a checkout can move.
    var file: String
    var scene: String
    /// Interface Builder's id, which outlives a change of name. A dump or a class has none.
    let sceneID: String?
    /// The field being edited in an audit, and the rule in a check.
    let cause: String
    let view: String
    /// A place in ``Command/levels``.
    var level: Int
    var screens: Set<String>
  }

  /// Where a baseline lies among the files of a run.
  package struct Location {
    /// The path from the baseline's folder to a file that the report names.
    package let path: (String) -> String
    /// Whether there is a file at such a path.
    let exists: (String) -> Bool

    package init(path: @escaping (String) -> String, exists: @escaping (String) -> Bool) {
      self.path = path
      self.exists = exists
    }
  }

  let command: Command
  var entries: [Entry]
  /// Version 1 gave paths as they were typed, from whichever folder that was.
  var hasTypedPaths = false

  /// Joins the entries that differ only in their screens.
  init(_ command: Command, entries: [Entry]) {
    self.command = command
    var screens: [Entry: Set<String>] = [:]
    for var entry in entries {
      let own = entry.screens
      entry.screens = []
      screens[entry, default: []].formUnion(own)
    }
    self.entries = screens.map { entry, screens in
      var entry = entry
      entry.screens = screens
      return entry
    }
  }

  /// A test of whether the baseline lists an entry, at its level or a worse one, on all of its screens.
  var accepts: (Entry) -> Bool {
    let bySubject = Dictionary(grouping: entries) { [$0.file, $0.cause, $0.view] }
    return { found in
      let known = bySubject[[found.file, found.cause, found.view], default: []].filter {
        $0.level >= found.level && ($0.sceneID == nil ? $0.scene == found.scene : $0.sceneID == found.sceneID)
      }
      return !known.isEmpty && found.screens.allSatisfy { screen in known.contains { $0.screens.contains(screen) } }
    }
  }
}
