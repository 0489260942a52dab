import Keyroom
import KeyroomProjects

/// The outcome of checking a project, some files or some captures.
package struct CheckReport: Sendable {
  package var diagnostics: [Diagnostic] = []
  package var coverage: [Coverage] = []
  package var clearances: [Clearance] = []
  /// Each capture as it was taken, whether it passes or not.
  package var pictures: [(file: String, snapshot: Snapshot)] = []
  package var unreadable: [UnreadableFile] = []
  package var passedOver: [PassedOverFile] = []
  /// What was assumed, about the files as a whole.
  package var notes: [Warning] = []
  /// The storyboards, xibs, source files and captures that the rules were run on.
  package var judgedFiles: Set<String> = []

  package init() {}

  package mutating func add(_ other: CheckReport) {
    diagnostics += other.diagnostics
    coverage += other.coverage
    clearances += other.clearances
    pictures += other.pictures
    unreadable += other.unreadable
    notes += other.notes
    passedOver += other.passedOver
    judgedFiles.formUnion(other.judgedFiles)
  }

  /// Puts the most severe diagnostics first. Damaged files lead their severity, and screens with no verdict end it.
  package mutating func sort() {
    let rank = { (found: Diagnostic) in found.rule == Unreadable.id ? 0 : found.rule == NotChecked.id ? 2 : 1 }
    diagnostics.sort {
      ($1.severity, rank($0), $0.file, $0.line ?? 0, $0.rule) < ($0.severity, rank($1), $1.file, $1.line ?? 0, $1.rule)
    }
    passedOver.sort { ($0.file, $0.reason.detail) < ($1.file, $1.reason.detail) }
    coverage.sort { ($0.file, $0.line ?? 0, $0.scene) < ($1.file, $1.line ?? 0, $1.scene) }
    unreadable.sort { $0.file < $1.file }
  }
}
