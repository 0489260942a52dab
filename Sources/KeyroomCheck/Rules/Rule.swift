import Keyroom
import KeyroomProjects

/// One kind of keyboard bug. Its examples are its tests, and with its texts they make its page in the docs.
package protocol Rule: Sendable {
  /// Such as `field-covered`.
  static var id: String { get }
  static var severity: Diagnostic.Severity { get }
  /// When it applies, in one sentence.
  static var summary: String { get }
  /// What the user of the app suffers, and why.
  static var rationale: String { get }
  /// Sentences, with code between backticks. The code holds on every device.
  static var fix: String { get }
  static var triggeringExamples: [RuleExample] { get }
  static var passingExamples: [RuleExample] { get }
}

/// A small project, or a capture.
package struct RuleExample: Sendable {
  /// What it shows, in one sentence.
  package let title: String
  /// Texts by their paths. A file that is no part of a project is a capture.
  package let files: [String: String]
  package let options: CheckOptions

  package init(_ title: String, files: [String: String], focus: String? = nil, keep: [String] = []) {
    self.title = title
    self.files = files
    var options = CheckOptions()
    options.captures = files.keys.filter { FileKind(path: $0) == nil }.sorted()
    options.focus = focus
    options.keep = keep
    self.options = options
  }
}

/// Every rule, in the order of the docs.
package enum Rules {
  package static var all: [any Rule.Type] { screen + code + capture + [Unreadable.self, NotChecked.self] }

  package static func named(_ id: String) -> (any Rule.Type)? { all.first { $0.id == id } }
}
