import Keyroom
import KeyroomSyntax

/// The `// keyroom:ignore RULE reason` comments of one app. One with no reason silences nothing.
struct Suppressions {
  private enum Scope: Hashable {
    case type(String, declaredIn: String, rule: String)
    /// For a comment outside any type.
    case file(String, rule: String)
  }

  private let index: SourceIndex
  private var scopes: Set<Scope> = []
  /// About the comments that have no effect.
  private(set) var warnings: [Warning] = []

  init(_ index: SourceIndex) {
    self.index = index
    let ids = Rules.all.map { $0.id }
    for comment in index.ignores {
      if ids.contains(comment.rule), !comment.reason.isEmpty {
        let file = comment.place.file
        scopes.insert(
          comment.type.map { scope(of: $0, near: file, rule: comment.rule) } ?? .file(file, rule: comment.rule))
      } else if warnings.count < InputLimits.mostFaults {
        let cause =
          ids.contains(comment.rule)
          ? "it gives no reason. Write one after the rule."
          : "\(quoted(comment.rule)) is no rule.\(Suggestion.sentence(for: comment.rule, among: ids))"
        let detail = "\(comment.place.file):\(comment.place.line): This keyroom:ignore has no effect: \(cause)"
        warnings.append(Warning(.idleSetting, detail))
      }
    }
  }

  /// What ``silences(_:)`` costs.
  func work(for diagnostic: Diagnostic) -> Int {
    let declarations = diagnostic.types.reduce(0) { $0 + (index.type(named: $1)?.declarations.count ?? 0) }
    return scopes.isEmpty ? 0 : declarations * diagnostic.file.utf8.count * Self.unitsPerByte
  }

  func silences(_ diagnostic: Diagnostic) -> Bool {
    guard !scopes.isEmpty else { return false }
    return scopes.contains(.file(diagnostic.file, rule: diagnostic.rule))
      || diagnostic.types.contains { scopes.contains(scope(of: $0, near: diagnostic.file, rule: diagnostic.rule)) }
  }

  /// Apps that have no project are read as one, so a name may have several classes. A file means the nearest.
  private func scope(of type: String, near file: String, rule: String) -> Scope {
    let declarations = index.type(named: type)?.declarations ?? []
    let files = declarations.filter { $0.kind == declarations[0].kind && $0.kind != .extension }.map(\.place.file)
    let steps = file.split(separator: "/")
    let shared = files.map { zip($0.split(separator: "/"), steps).prefix(while: ==).count }
    return .type(type, declaredIn: zip(files, shared).max { $0.1 < $1.1 }?.0 ?? "", rule: rule)
  }

  private static var unitsPerByte: Int { 5 }
}
