import Keyroom
import KeyroomProjects

/// A code rule that judges one type at a time, by what it does about the keyboard.
protocol HandlerRule: CodeRule {
  static func mistake(in type: SourceType, _ handling: KeyboardHandling, code: AppCode) -> Mistake?
}

/// A line that breaks a rule.
struct Mistake {
  let place: SourceLine
  let message: String
  var evidence: [Diagnostic.Evidence] = []
  /// No user would notice it, so it is a note whatever its rule's severity.
  var isHarmless = false

  init(at place: SourceLine, _ message: String) {
    self.place = place
    self.message = message
  }

  func noting(_ note: String, at place: SourceLine?) -> Mistake {
    var noted = self
    if let place { noted.evidence.append(Diagnostic.Evidence(file: place.file, line: place.line, note: note)) }
    return noted
  }
}

extension HandlerRule {
  static var severity: Diagnostic.Severity { .warning }

  /// A line that many screens share, in a superclass or a helper, is reported once, for the class that holds it.
  static func diagnostics(in code: AppCode) throws(InputError) -> [Diagnostic] {
    var found: [SourceLine: Diagnostic] = [:]
    for type in code.index.types where type.kind == .class || type.kind == .struct {
      guard code.judged.contains(type.place.file),
        let mistake = mistake(in: type, try code.handling(of: type), code: code)
      else { continue }
      let place = mistake.place
      let author = code.index.type(at: place).flatMap { $0.kind == .class || $0.kind == .struct ? $0 : nil } ?? type
      var first = Diagnostic(
        self, file: place.file, line: place.line, scene: author.name, message: mistake.message,
        evidence: mistake.evidence)
      if mistake.isHarmless { first.ownSeverity = .note }
      found[place, default: first].types += author === type ? [] : [type.name]
      if !mistake.isHarmless { found[place]?.ownSeverity = severity }
    }
    return found.sorted { ($0.key.file, $0.key.line) < ($1.key.file, $1.key.line) }.map(\.value)
  }
}
