import Keyroom
import KeyroomLayout

/// What a scene says of its views beyond their frames. Each fact holds for a view and for all that is inside it.
struct SceneFacts {
  /// The layout holds everything that scrolls, which a dump may not.
  let isSolved: Bool
  /// Each by view.
  private var doubts: [String?] = []
  private var managedViews: [ViewIndex?] = []
  private var mayDismiss: [Bool] = []

  init(_ scene: SceneLayout, tree: ViewTree) {
    isSolved = scene.layout.isSolved
    let lastWarnings = Dictionary(scene.warnings.map { ($0.view, $0.detail) }) { _, last in last }
    for (view, node) in tree.nodes.enumerated() {
      let ownDoubt = scene.unplaced.contains(node.id) ? lastWarnings[node.id] ?? "The file leaves its place open." : nil
      doubts.append(node.parent.flatMap { doubts[$0] } ?? ownDoubt)
      managedViews.append(scene.managesKeyboard.contains(node.id) ? view : node.parent.flatMap { managedViews[$0] })
      mayDismiss.append(scene.dismissesKeyboard.contains(node.id) || node.parent.map { mayDismiss[$0] } == true)
    }
  }

  /// Why a view's place is not known, if it is not.
  func doubt(about view: ViewIndex) -> String? { doubts[view] }

  /// The nearest view, from this one outwards, that UIKit adjusts for the keyboard with no app code.
  func managedView(around view: ViewIndex) -> ViewIndex? { managedViews[view] }

  /// Whether a drag or a tap around the view may dismiss the keyboard.
  func mayDismissKeyboard(around view: ViewIndex) -> Bool { mayDismiss[view] }
}
