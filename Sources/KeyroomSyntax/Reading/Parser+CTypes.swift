/// C's types, and the names that are declared with them.
extension Parser {
  struct Declarator {
    var name: String
    var type: TypeName?
    var qualifiers: Set<String> = []
    /// The type with no `*`, which the next name of `A *a, b` starts from.
    fileprivate var base: TypeName?
  }

  private struct Specifiers {
    var words: [TypeName] = []
    var qualifiers: Set<String> = []
    var stars = 0
    var collected: String?
  }

  /// Passes a type and a name, such as `IBOutlet UIView *bar` or `void (^done)(BOOL)`. Nil if there is no name.
  mutating func declarator(after last: Declarator? = nil) -> Declarator? {
    var read = specifiers()
    read.qualifiers.formUnion(last?.qualifiers ?? [])
    if !read.words.isEmpty, let name = nameOfFunctionPointer() {
      return Declarator(name: name, type: TypeName("", isOptional: true), qualifiers: read.qualifiers)
    }
    guard let name = read.words.popLast()?.name else { return nil }
    let base = read.words.last ?? last?.base
    var type = base?.pointer(stars: read.stars)
    if let element = read.collected {
      type = TypeName("Array", arguments: [TypeName(element, isOptional: true)], isOptional: true)
    }
    if text == "[" { type = TypeName("Array", arguments: type.map { [$0] } ?? []) }
    while take("[") {}
    while text == "__attribute__" { position = index(after: position + 1) }
    return Declarator(name: name, type: type, qualifiers: read.qualifiers, base: base)
  }

  /// Passes a type with no name, as a cast or a method's parameter has it.
  mutating func typeOfC() -> TypeName? {
    let read = specifiers()
    if nameOfFunctionPointer() != nil { return TypeName("", isOptional: true) }
    let type = (read.words.last { !$0.name.isMacroName } ?? read.words.last)?.pointer(stars: read.stars)
    return take("[") ? TypeName("Array", arguments: type.map { [$0] } ?? []) : type
  }

  mutating func parametersOfC() -> [Method.Parameter] {
    items { parser in
      if parser.text == "..." { return .restOfC }
      guard let declared = parser.declarator(), declared.name != "void" else { return nil }
      return Method.Parameter(label: nil, name: declared.type == nil ? "_" : declared.name, type: declared.type)
    }
  }

  /// Passes `(^name)(…)` or `(*name)(…)`.
  private mutating func nameOfFunctionPointer() -> String? {
    guard text == "(", next == "^" || next == "*", text(at: index(after: position)) == "(" else { return nil }
    defer { skip() }
    return inBrackets { $0.text(at: $0.end - 1) }
  }

  private mutating func specifiers() -> Specifiers {
    var read = Specifiers()
    while restOfOperator.isEmpty, kind == .word || text == "*", text != "in" || read.words.isEmpty {
      let word = text
      // A macro after the name, such as `NS_UNAVAILABLE`, is no part of it.
      if read.words.count >= 2, word.isMacroName, !read.words[read.words.count - 2].name.isMacroName { break }
      skip()
      if word == "*" {
        read.stars += 1
      } else if word == "IBOutletCollection" {
        read.collected = inBrackets { $0.text }
        read.qualifiers.insert("IBOutlet")
      } else if word.isTypeOf || word == "__attribute__" {
        take("(")
        if word.isTypeOf { read.words.append(TypeName("id")) }
      } else if Self.qualifiers.contains(word) || word.hasPrefix("_Nu") || word.hasPrefix("_No") {
        read.qualifiers.insert(word == "const" ? "let" : word)
      } else {
        read.words.append(TypeName(word, arguments: text == "<" ? genericArguments { $0.typeOfC() } : []))
      }
    }
    return read
  }

  static let qualifiers: Set = [
    "IBOutlet", "IBInspectable", "const", "static", "extern", "inline", "nullable", "nonnull", "volatile", "struct",
    "enum", "union", "register", "@private", "@protected", "@public", "@package", "__weak", "__strong", "__block",
    "__unsafe_unretained", "__autoreleasing", "__unused", "__kindof", "__nullable", "__nonnull", "__bridge",
    "__bridge_transfer", "__bridge_retained", "__inline__", "__deprecated", "__restrict",
  ]
}

extension Method.Parameter {
  /// The `...` of a function or a method, which has no name.
  static var restOfC: Self { Self(label: nil, name: "_", type: nil, isVariadic: true) }
}

extension TypeName {
  fileprivate func pointer(stars: Int) -> TypeName {
    let isPointerItself = name == "id" || name == "instancetype" || name == "Class"
    let isObject = isPointerItself ? stars == 0 : stars == 1 && name.isCapitalised && !name.isScalarOfC && !isStruct
    return TypeName(name, arguments: arguments, isOptional: isObject)
  }

  private var isStruct: Bool {
    name.hasPrefix("CG") || ["NSRange", "UIEdgeInsets", "UIOffset", "CATransform3D", "FILE"].contains(name)
  }
}

extension String {
  var isMacroName: Bool { utf8.contains(UInt8(ascii: "_")) && !contains(where: \.isLowercase) }
  var isTypeOf: Bool { self == "typeof" || self == "__typeof" || self == "__typeof__" }
  var isScalarOfC: Bool { Self.scalarsOfC.contains(self) || hasSuffix("_t") }

  private static let scalarsOfC: Set = [
    "int", "long", "short", "float", "double", "unsigned", "signed", "void", "char", "bool", "unichar", "uint", "BOOL",
    "CGFloat", "NSInteger", "NSUInteger", "NSTimeInterval", "SEL", "Byte", "UInt8", "UInt16", "UInt32", "UInt64",
    "SInt16", "SInt32", "SInt64",
  ]
}
