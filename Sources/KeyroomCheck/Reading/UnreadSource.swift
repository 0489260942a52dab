import Keyroom
import KeyroomProjects
import KeyroomSyntax

/// What can be told of a source file that was not parsed, from its name and from its words alone.
struct UnreadSource {
  let path: String
  /// The app's types that it declares or extends.
  private(set) var types: Set<String>
  /// The names by which other code would use it: its types, its free functions, and what it adds to UIKit's classes.
  private(set) var offers: Set<String> = []
  /// Whether it may change every screen.
  private(set) var isAppWide = false

  static var workPerByte: Int { 4 }

  private static let declaring: Set<Substring> = ["class", "struct", "enum", "protocol", "actor"]
  private static let extending: Set<Substring> = ["extension", "interface", "implementation"]
  private static let appWideWords: Set<Substring> = [
    "UIApplicationDelegate", "UIWindowSceneDelegate", "didFinishLaunchingWithOptions", "IQKeyboardManager",
    "KeyboardRoom",
  ]

  /// `Login+Keyboard.swift` is taken to be part of `Login`.
  init(path: String, text: [UInt8] = []) {
    self.path = path
    types = [String(FilePath.stem(of: path).prefix { $0 != "+" })]
    var (isHelper, named) = (true, Set<Substring>())
    for line in String(decoding: text, as: UTF8.self).split(whereSeparator: \.isNewline) {
      let code = line.firstRange(of: "//").map { line[..<$0.lowerBound] } ?? line
      let words = code.split { !($0.isLetter || $0.isNumber || $0 == "_") }
      named.formUnion(words)
      for (keyword, name) in zip(words, words.dropFirst()) {
        if name.first?.isUppercase == true, Self.declaring.contains(keyword) || Self.extending.contains(keyword) {
          isHelper = Self.isUIKits(name)
          types.insert(String(name))
          if keyword != "extension", !isHelper { offers.insert(String(name)) }
        } else if keyword == "func", isHelper || line.hasPrefix("func") {
          offers.insert(String(name))
        }
      }
      // An Objective-C method's name follows its type.
      if isHelper, line.hasPrefix("-") || line.hasPrefix("+") {
        offers.insert(String(code.drop { $0 != ")" }.drop { !$0.isLetter }.prefix { $0.isLetter || $0.isNumber }))
      }
    }
    isAppWide = !named.isDisjoint(with: Self.appWideWords)
    // A controller that has children may make room for any that it names.
    if named.contains("addChild") || named.contains("addChildViewController") {
      types.formUnion(named.filter { $0.hasSuffix("Controller") }.map(String.init))
    }
    types = types.filter { !Self.isUIKits($0[...]) }
  }

  private static func isUIKits(_ name: Substring) -> Bool { name.hasPrefix("UI") || name.hasPrefix("NS") }

  /// Whether the class of this name may do something else than the rest of the app's source shows.
  func mayChange(_ name: String, in index: SourceIndex) -> Bool {
    guard !isAppWide, !types.contains(name) else { return true }
    guard let type = index.type(named: name) else { return false }
    let lineage = index.lineage(of: type).filter { $0 === type || $0.kind != .extension }
    let code = lineage.flatMap(\.code)
    return lineage.contains { types.contains($0.name) || $0.inherited.contains(where: types.contains) }
      || code.contains { offers.contains(where: $0.mentions) }
  }
}
