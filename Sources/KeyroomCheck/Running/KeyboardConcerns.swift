import Keyroom
import KeyroomFrameworks
import KeyroomSyntax

/// The types whose code may have to do with the keyboard, told from the framework's names in it with no parsing.
///
/// It chooses which classes with no text entry are worth a run. It has no say in any verdict.
struct KeyboardConcerns: Sendable {
  private let index: SourceIndex
  private var names: Set<String> = []

  private static let frameworkNames =
    KeyboardNotice.bySpelling.keys.sorted() + KeyboardNotice.frameKeys + [
      "keyboardLayoutGuide", "textFieldDidBeginEditing", "textFieldShouldBeginEditing", "textViewDidBeginEditing",
      "textViewShouldBeginEditing", "RxKeyboard",
    ]

  init(_ index: SourceIndex, limits: InputLimits) throws(InputError) {
    self.index = index
    try add(mentioning: Self.frameworkNames, limits: limits)
    // A helper is reached by its own name, or by the names of what it adds to UIKit's classes.
    let helpers = names.compactMap(index.type(named:)).filter {
      !index.inherits($0, from: "UIViewController") || $0.kind == .extension
    }
    let observing = { (methods: [Method]) in methods.filter { $0.body?.namesKeyboardNotice == true }.map(\.name) }
    let ways = helpers.flatMap {
      $0.kind == .extension ? observing($0.methods) : observing($0.methods).isEmpty ? [] : [$0.name]
    }
    let functions = KeyboardNotice.bySpelling.keys.flatMap(index.files(mentioning:)).flatMap { observing($0.functions) }
    try add(mentioning: Set(ways + functions).sorted(), limits: limits)
  }

  private mutating func add(mentioning words: [String], limits: InputLimits) throws(InputError) {
    for word in words {
      let types = index.files(mentioning: word).flatMap(\.types).compactMap { index.type(named: $0.name) }
      try limits.spend(index.files.count + types.reduce(0) { $0 + 10 + $1.code.count * 4 })
      for type in types where !names.contains(type.name) {
        if type.mentions(word) || !type.methods(named: word).isEmpty
          || type.properties.contains(where: { $0.type?.name == word })
        {
          names.insert(type.name)
        }
      }
    }
  }

  func includes(_ type: SourceType) -> Bool { names.contains(type.name) }

  func includes(lineageOf type: SourceType) -> Bool {
    index.lineage(of: type).contains { $0.kind != .extension && includes($0) }
  }
}
