import Keyroom
import KeyroomLayout
import KeyroomText

/// An XML format whose scenes are designed, and not captured from a running app.
package protocol SceneDocumentFormat {
  /// What an import's `format` calls it.
  static var name: String { get }

  /// Whether a document with this root is in the format.
  static func recognizes(_ root: XMLElement) -> Bool

  static func scenes(in document: XMLDocument, limits: InputLimits) throws(InputError) -> [any Scene]
}
