/// C's functions, globals, enums and type aliases.
extension Parser {
  /// Reads one declaration, or passes at least one token of anything else.
  mutating func readDeclarationOfC(into file: inout SourceFile) {
    let start = position
    // A macro on a line of its own, such as `NS_ASSUME_NONNULL_BEGIN`, must not swallow the declaration after it.
    var stop = position
    while token(at: stop).kind == .word || text(at: stop) == "*", !text(at: stop).hasPrefix("@"),
      stop < start + Self.maxLookahead
    {
      if text(at: stop) == "typedef" || isEnum(at: stop) {
        position = stop
        return readTypeDefinition(into: &file)
      }
      stop += 1
    }
    if text == "@class" || text == "@protocol" || text == "@dynamic" { return skip(past: ";") }
    let place = place
    guard !text(at: stop).hasPrefix("@"), let declared = declarator() else {
      position = stop > start ? max(stop, position) : index(after: start)
      return
    }
    guard declared.type != nil else { return }
    if text == "(", text(at: index(after: position)) == "{" {
      file.functions.append(
        Method(
          name: declared.name, parameters: parametersOfC(), returnType: declared.type, owner: nil, modifiers: [],
          body: bracketedCode(), place: place))
    } else {
      // `extern` and its macros only promise a global that is defined elsewhere.
      let isPromise = (start..<stop).contains {
        ["EXTERN", "EXPORT", "extern"].contains(where: text(at: $0).hasSuffix)
      }
      readGlobals(from: declared, isPromise: isPromise || list.visibility.isEmpty, at: place, into: &file)
    }
  }

  private mutating func readGlobals(
    from first: Declarator, isPromise: Bool, at place: SourceLine, into file: inout SourceFile
  ) {
    var current: Declarator? = first
    while let declared = current, ["=", ";", ","].contains(text) {
      let value = take("=") ? listedValue() : nil
      if value != nil || !isPromise || declared.qualifiers.contains("static") {
        file.globals.append(
          Property(
            name: declared.name, type: declared.type, owner: nil, modifiers: declared.qualifiers.union(list.visibility),
            initialValue: value, place: place))
      }
      current = take(",") ? declarator(after: declared) : nil
    }
  }

  private func isEnum(at index: Int) -> Bool {
    let word = text(at: index)
    if word == "enum" { return (1...2).contains { ["{", ":"].contains(text(at: index + $0)) } }
    return text(at: index + 1) == "(" && (word.hasSuffix("_ENUM") || word.hasSuffix("_OPTIONS"))
  }

  private mutating func readTypeDefinition(into file: inout SourceFile) {
    take("typedef")
    if isEnum(at: position) { return readEnum(into: &file) }
    guard let declared = declarator(), let target = declared.type?.name, text != "{" else { return skip(past: ";") }
    if !target.isEmpty, target != declared.name { file.aliases[declared.name] = target }
    skip(past: ";")
  }

  private static var longestOrigin: Int { 200 }

  private mutating func readEnum(into file: inout SourceFile) {
    skip()
    var name = text == "(" ? inBrackets { $0.text(at: $0.end - 1) } : takeWord()
    while !isAtEnd, text != "{", text != ";" { skip() }
    guard text == "{" else { return }
    let after = index(after: position)
    if token(at: after).kind == .word, !text(at: after).isMacroName { name = text(at: after) }
    let (type, modifiers) = (name.map { TypeName($0) }, list.visibility.union(["let"]))
    // Counting from the last value that was given keeps each constant one step from it.
    var (origin, offset) = ("", 0)
    file.globals += items { parser in
      let place = parser.place
      guard let name = parser.takeWord() else { return nil }
      while parser.kind == .word || parser.text == "(" { parser.skip() }
      let given = parser.take("=") ? parser.listedValue() : nil
      let value = given ?? Code(objectiveC: "\(origin)\(offset)", at: place)
      // A long name is not copied into every constant after it.
      (origin, offset) =
        given == nil && origin.utf8.count < Self.longestOrigin ? (origin, offset + 1) : ("\(name) + ", 1)
      return Property(name: name, type: type, owner: nil, modifiers: modifiers, initialValue: value, place: place)
    }
    skip(past: ";")
  }
}
