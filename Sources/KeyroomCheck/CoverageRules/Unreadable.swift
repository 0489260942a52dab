import KeyroomProjects

package enum Unreadable: Rule {
  package static let id = "unreadable"
  package static let severity = Diagnostic.Severity.error
  package static let summary = "A damaged file may hold or change a screen."
  package static let rationale = """
    A storyboard, a xib, a project file, a property list or an `.xcconfig` that is cut short, conflicted or only a Git \
    LFS pointer hides whatever is wrong in it, and so does source with a merge conflict. The screens that depend on it \
    are `unchecked`. Source that Keyroom can't parse may be sound, and is a warning. Source that is encrypted or absent \
    is only named.
    """
  package static let fix = "Mend the file, or leave it out with `exclude` in `.keyroom.json`."

  package static let triggeringExamples = [
    RuleExample("An empty storyboard.", files: ["Main.storyboard": ""]),
    RuleExample("Source with a merge conflict.", files: ["Login.swift": "<<<<<<< HEAD\n======="]),
  ]
  package static let passingExamples = [
    RuleExample("Source that git-crypt has encrypted.", files: ["Secrets.swift": "\0GITCRYPT\0\""])
  ]

  static func diagnostic(for unreadable: UnreadableFile) -> Diagnostic {
    let faults = unreadable.error.faults
    let causes = faults.prefix(1).map(\.detail) + faults.dropFirst().map(\.placedDetail)
    var diagnostic = Diagnostic(
      self, file: unreadable.file, line: faults.first?.line, scene: FilePath.name(of: unreadable.file),
      message: "The file could not be read. " + causes.joined(separator: " "))
    if !unreadable.isDamaged { diagnostic.ownSeverity = .warning }
    return diagnostic
  }
}
