import Keyroom

/// A file that is damaged, or that the system won't open. The rest are still checked.
package struct UnreadableFile: Sendable {
  package let file: String
  package let error: InputError
  /// False for what may be sound and only beyond Keyroom: source that it can't parse, or a folder that it can't list.
  package let isDamaged: Bool

  package init(file: String, error: InputError, isDamaged: Bool = true) {
    self.file = file
    self.error = error
    self.isDamaged = isDamaged
  }
}

/// A file that was left out through no fault of its own. It is named, and fails no run.
package struct PassedOverFile: Hashable, Sendable {
  package let file: String
  /// Its detail is the start of a sentence, which the names of the files end.
  package let reason: Warning

  package init(_ file: String, _ reason: Warning) {
    self.file = file
    self.reason = reason
  }
}
