import Keyroom
import KeyroomLayout

/// One moment of a running app: its layout, and every element as the tool listed it.
package struct Capture: Scene {
  package enum Keyboard: Equatable, Sendable {
    case absent
    /// Only a bar shows, as it does when a hardware keyboard is connected.
    case barAlone(height: Double)
    /// On the screen, with its bars.
    case up(Rect)
  }

  package let name: String
  package let line: Int?
  package let hasFields: Bool
  package let layout: SceneLayout
  package let keyboard: Keyboard
  /// In the order of the dump, so each comes after its parent. It includes what the layout leaves out, but no keys.
  package let elements: [CapturedElement]

  package var id: String? { nil }

  package func original() -> SceneLayout { layout }
}

/// A view or an accessibility element of a ``Capture``.
package struct CapturedElement: Sendable {
  package enum Place: Sendable {
    /// Its frame is where it is.
    case known
    /// It is in the keyboard's accessory, and moves with it.
    case onKeyboard
    /// Its frame is missing, null or stale.
    case unknown
    /// It is hidden, or behind a presented screen.
    case hidden
  }

  /// Its id in the layout, if it is there.
  package let id: String?
  package let identifier: String?
  /// Its label, its placeholder and its caption, as far as it has them.
  package let texts: [String]
  package let type: ViewType
  /// In screen coordinates.
  package let frame: Rect
  package let place: Place
  package let line: Int
  /// Its parent's place in ``Capture/elements``.
  package let parent: Int?
  package let isFocused: Bool
  package let isSearchField: Bool
  /// Whether it is a row of a list.
  package let isCell: Bool
  /// Set for a scroll view whose offset the dump lacks, and whose content is placed as if that were zero.
  package let hasUnknownOffset: Bool
  /// For a scroll view, the y on the screen at which its bottom inset starts, if the dump shows that.
  package let insetBottomEdge: Double?
}
