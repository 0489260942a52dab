import KeyroomInterpreter
import KeyroomSyntax

/// TPKeyboardAvoiding's scroll, table and collection views inset and scroll themselves, and end the editing on a tap.
package enum TPKeyboardAvoiding: Model {
  package static let classes = ["Scroll", "Table", "Collection"].map { "TPKeyboardAvoiding\($0)View" }

  static func isOwnSource(_ file: SourceFile) -> Bool { file.isNamed(like: "TPKeyboardAvoiding") }

  static func isAvoiding(_ type: RuntimeType) -> Bool { classes.contains(where: type.isKind) }
}
