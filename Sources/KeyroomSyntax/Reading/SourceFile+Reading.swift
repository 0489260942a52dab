import Keyroom

extension SourceFile {
  /// Of brackets, and of strings inside strings.
  package static var maxNesting: Int { 100 }

  /// Reads what the file declares, and keeps its bodies to be parsed later.
  ///
  /// It refuses a file only where it can't tell code from text or one body from the next: a merge conflict, or a
  /// string, comment or bracket that is never closed.
  package init(text: String, path: String, limits: InputLimits = InputLimits()) throws(SourceProblem) {
    let start = SourceLine(file: path, line: 1)
    guard let language = SourceLanguage(path: path) else {
      throw SourceProblem(place: start, message: "The file is neither Swift nor Objective-C.")
    }
    guard text.utf8.count <= limits.source else {
      throw SourceProblem(
        place: start, message: "The file is larger than \(limits.source) bytes\(limits.setting(.source)).")
    }
    let list = TokenList(path: path, language: language)
    list.expect(bytes: text.utf8.count)
    let gathered = try Lexer.read(text, into: list)
    self.init(path: path, language: language, imports: gathered.imports, tokens: list)
    (functions, globals) = (gathered.macros, gathered.constants)
    var parser = Parser(list)
    switch language {
    case .swift: parser.readSwiftFile(into: &self)
    case .objectiveC: parser.readObjectiveCFile(into: &self)
    }
    types.sort { $0.lines.lowerBound < $1.lines.lowerBound }
    ignores = Self.placing(gathered.ignores, among: types)
  }

  /// Gives each comment the innermost type around it, or else the next one. Both lists are in the file's order.
  private static func placing(_ comments: [IgnoreComment], among types: [TypeDeclaration]) -> [IgnoreComment] {
    var (begun, later) = ([TypeDeclaration](), types[...])
    return comments.map { comment in
      while let next = later.first, next.lines.lowerBound <= comment.place.line { begun.append(later.removeFirst()) }
      while let last = begun.last, last.lines.upperBound < comment.place.line { begun.removeLast() }
      var placed = comment
      placed.type = (begun.last ?? later.first)?.name
      return placed
    }
  }
}
