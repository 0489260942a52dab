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
  /// What was assumed or left out, about the files as a whole.
  package var notes: [Warning] = []
  /// The `keyroom:ignore` comments that were found. None has been applied.
  package var ignores: [IgnoreComment] = []
  /// The storyboards, xibs, source files and captures that the rules were run on.
  package var judgedFiles: Set<String> = []

  package init() {}

  /// Whether the run proves nothing, because it found no text entry and no keyboard code to judge.
  package var isEmpty: Bool { coverage.isEmpty && diagnostics.isEmpty }

  package mutating func add(_ other: CheckReport) {
    diagnostics += other.diagnostics
    coverage += other.coverage
    clearances += other.clearances
    pictures += other.pictures
    unreadable += other.unreadable
    notes += other.notes
    ignores += other.ignores
    judgedFiles.formUnion(other.judgedFiles)
  }

  /// Puts the most severe diagnostics first, and the rest in the order of their files.
  package mutating func sort() {
    diagnostics.sort { ($1.severity, $0.file, $0.line ?? 0, $0.rule) < ($0.severity, $1.file, $1.line ?? 0, $1.rule) }
    coverage.sort { ($0.file, $0.line ?? 0, $0.scene) < ($1.file, $1.line ?? 0, $1.scene) }
    unreadable.sort { $0.file < $1.file }
  }
}
