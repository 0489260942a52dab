import KeyroomLayout

/// What an audit knows of a view beyond its geometry. A layout lists the ids that have each, under its key.
package enum ViewMark: CaseIterable, Sendable {
  case unplaced, managesKeyboard, dismissesKeyboard

  package var key: StaticString {
    switch self {
    case .unplaced: "unplaced"
    case .managesKeyboard: "managesKeyboard"
    case .dismissesKeyboard: "dismissesKeyboard"
    }
  }

  package var ids: WritableKeyPath<SceneLayout, Set<String>> {
    switch self {
    case .unplaced: \.unplaced
    case .managesKeyboard: \.managesKeyboard
    case .dismissesKeyboard: \.dismissesKeyboard
    }
  }
}
