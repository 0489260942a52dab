/// Objective-C's classes, methods and properties.
extension Parser {
  mutating func readObjectiveCFile(into file: inout SourceFile) {
    while !isAtEnd {
      let isForward = text(at: position + 2) == ";" || text(at: position + 2) == ","
      if text == "@interface" || text == "@implementation" || (text == "@protocol" && !isForward) {
        let type = objectiveCType(file: &file)
        file.types.append(type)
      } else if take("@import") {
        file.imports.append(text)
        skip(past: ";")
      } else if take("@compatibility_alias") {
        file.aliases[text] = next
        skip(past: ";")
      } else {
        readDeclarationOfC(into: &file)
      }
    }
  }

  private mutating func objectiveCType(file: inout SourceFile) -> TypeDeclaration {
    let (place, name) = (place, next)
    var kind: TypeDeclaration.Kind = text == "@interface" ? .class : text == "@protocol" ? .protocol : .implementation
    skip()
    skip()
    var inherited = adoptedProtocols()
    if take("(") { kind = .extension }
    if take(":") { inherited = takeWord().map { [$0] } ?? [] }
    while text == "<" { inherited += adoptedProtocols() }

    var type = TypeDeclaration(kind: kind, name: name, inherited: inherited, place: place, lines: line...line)
    if text == "{" {
      inBrackets { while !$0.isAtEnd { type.properties += $0.objectiveCProperties(owner: name) } }
    }
    while !isAtEnd, text != "@interface", text != "@implementation", !take("@end") {
      if text == "-" || text == "+" {
        type.methods.append(objectiveCMethod(owner: name))
      } else if take("@property") {
        let attributes = text == "(" ? items { Self.propertyAttributes[$0.text] } : []
        type.properties += objectiveCProperties(owner: name, attributes: attributes)
      } else if take("@synthesize") {
        type.properties += synthesizedVariables(owner: name)
      } else {
        readDeclarationOfC(into: &file)
      }
    }
    type.lines = place.line...max(place.line, lastLine)
    return type
  }

  private mutating func adoptedProtocols() -> [String] {
    guard take("<") else { return [] }
    var names: [String] = []
    while !isAtEnd, !text.hasPrefix("@"), !take(">"), !take(">>") {
      if kind == .word { names.append(text) }
      skip()
    }
    return names
  }

  private static let propertyAttributes = ["class": "static", "weak": "weak", "readonly": "readonly"]

  /// Reads `A *a, *b;`.
  private mutating func objectiveCProperties(owner: String, attributes: [String] = []) -> [Property] {
    var properties: [Property] = []
    var last: Declarator?
    repeat {
      let place = place
      guard let declared = declarator(after: last) else { break }
      last = declared
      properties.append(
        Property(
          name: declared.name.withoutIvarPrefix, type: declared.type, owner: owner,
          modifiers: declared.qualifiers.union(attributes).union(list.visibility), place: place))
    } while take(",")
    skip(past: ";")
    return properties
  }

  /// For `@synthesize a = b`, the variable `b` as a computed property that reads and writes `_a`.
  private mutating func synthesizedVariables(owner: String) -> [Property] {
    var variables: [Property] = []
    repeat {
      let place = place
      guard let property = takeWord(), take("="), let name = takeWord(), name.withoutIvarPrefix != property else {
        continue
      }
      variables.append(
        Property(
          name: name.hasPrefix("__") ? name : name.withoutIvarPrefix, type: nil, owner: owner,
          modifiers: ["private", "synthesized"], getter: Code(objectiveC: "return _\(property);", at: place),
          setter: .init(parameter: "newValue", body: Code(objectiveC: "_\(property) = newValue;", at: place)),
          place: place))
    } while take(",")
    return variables
  }

  private mutating func objectiveCMethod(owner: String) -> Method {
    let place = place
    var modifiers: Set<String> = text == "+" ? ["static"] : []
    skip()
    if text == "(", next == "IBAction" { modifiers.insert("IBAction") }
    let result = text == "(" ? inBrackets { $0.typeOfC() } : nil
    let name = text
    if next != ":" { skip() }
    var parameters: [Method.Parameter] = []
    while let label = takeLabel() ?? (take(":") ? "" : nil) {
      let type = text == "(" ? inBrackets { $0.typeOfC() } : nil
      while text == "__unused" { skip() }
      let isLabelled = !parameters.isEmpty && !label.isEmpty
      parameters.append(Method.Parameter(label: isLabelled ? label : nil, name: takeWord() ?? "_", type: type))
    }
    if text == ",", next == "..." { parameters.append(.restOfC) }
    while !isAtEnd, !["{", ";", "-", "+", "@end"].contains(text) { skip() }
    // A semicolon may stand before the body.
    take(";")
    return Method(
      name: name, parameters: parameters, returnType: modifiers.contains("IBAction") ? TypeName("void") : result,
      owner: owner, modifiers: modifiers, body: text == "{" ? bracketedCode() : nil, place: place)
  }
}
