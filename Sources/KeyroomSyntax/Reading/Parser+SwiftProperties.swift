extension Parser {
  /// Reads from `let` or `var` to the end of the declaration.
  mutating func swiftProperties(owner: String?, modifiers: Set<String>) -> [Property] {
    var all: [Property] = []
    // In `var a, b: Int` the type is that of both.
    var waiting: [(name: String, place: SourceLine)] = []
    repeat {
      skip()
      if text == "(" {
        all += tupleOfProperties(owner: owner, modifiers: modifiers)
        continue
      }
      let place = place
      guard let name = takeWord() else { break }
      if text == "," {
        waiting.append((name, place))
        continue
      }
      let type = take(":") ? swiftType() : nil
      all += waiting.map { Property(name: $0.name, type: type, owner: owner, modifiers: modifiers, place: $0.place) }
      waiting = []
      let value = take("=") ? initialValue() : nil
      let found = text == "{" ? accessors() : Accessors()
      all.append(
        Property(
          name: name, type: type, owner: owner, modifiers: modifiers, initialValue: value, getter: found.getter,
          setter: found.setter, willSet: found.willSet, didSet: found.didSet, place: place))
    } while text == ","
    return all
  }

  private mutating func tupleOfProperties(owner: String?, modifiers: Set<String>) -> [Property] {
    let (place, names) = (place, items { $0.takeWord() ?? "_" })
    if take(":") { _ = swiftType() }
    let value = take("=") ? skipValue() : nil
    return names.enumerated().filter { $1 != "_" }.map { index, name in
      Property(
        name: name, type: nil, owner: owner, modifiers: modifiers,
        initialValue: value.map { code(from: $0.lowerBound, to: $0.upperBound, as: .element(index)) }, place: place)
    }
  }

  mutating func initialValue() -> Code {
    let range = skipValue()
    return code(from: range.lowerBound, to: range.upperBound, as: .value)
  }

  private mutating func skipValue() -> Range<Int> {
    let start = position
    if keyword == "if" {
      // Only parsing tells the commas of its conditions from the one that ends it.
      _ = expression()
    } else {
      repeat { skipTokenOrGenerics() } while continuesValue
    }
    return start..<position
  }

  private var continuesValue: Bool {
    guard !isAtEnd, text != ",", text != ";", !isAtObservers else { return false }
    guard token.startsLine else { return keyword != "case" || text(at: position - 1) == "." }
    let last = token(at: position - 1)
    return kind == .operator || [".", "{", ":", "as", "is"].contains(text)
      || (last.kind == .operator && last.followsSpace) || last.kind == .punctuation
      || (next == ":" && text(at: position + 2) == "{") || ["try", "await"].contains(text(at: position - 1))
  }

  struct Accessors {
    var getter: Code?
    var setter: Property.Accessor?
    var willSet: Property.Accessor?
    var didSet: Property.Accessor?
  }

  var isAtObservers: Bool { text == "{" && ["didSet", "willSet"].contains(firstAccessor) }

  /// The accessor that the braces here start with. Nil if they are a getter's own.
  private var firstAccessor: String? {
    guard token(at: position + 1).kind == .word else { return nil }
    var ahead = self
    return ahead.inBrackets { parser in
      parser.skipAccessorModifiers()
      let name = parser.keyword
      guard Self.accessorNames.contains(name) else { return nil }
      parser.skip()
      if parser.take("(") { return parser.text == "{" && name != "get" ? name : nil }
      return parser.isAtEnd || parser.text == "{" || parser.text == ";" || parser.kind == .word ? name : nil
    }
  }

  private static let accessorNames: Set = [
    "get", "set", "willSet", "didSet", "init", "_read", "_modify", "unsafeAddress", "unsafeMutableAddress",
  ]

  private mutating func skipAccessorModifiers() {
    while text.hasPrefix("@") || text == "mutating" || text == "nonmutating" { skipAttribute() }
  }

  mutating func accessors(reading read: (inout Parser) -> Code = { $0.bracketedCode() }) -> Accessors {
    guard firstAccessor != nil else { return Accessors(getter: read(&self)) }
    return inBrackets { parser in
      var found = Accessors()
      while !parser.isAtEnd {
        parser.skipAccessorModifiers()
        let name = parser.text
        parser.skip()
        let parameter = parser.text == "(" ? parser.inBrackets { $0.text } : name == "didSet" ? "oldValue" : "newValue"
        parser.skipEffects()
        guard parser.text == "{" else { continue }
        let accessor = Property.Accessor(parameter: parameter, body: read(&parser))
        switch name {
        case "get": found.getter = accessor.body
        case "set": found.setter = accessor
        case "willSet": found.willSet = accessor
        case "didSet": found.didSet = accessor
        default: break
        }
      }
      return found
    }
  }
}
