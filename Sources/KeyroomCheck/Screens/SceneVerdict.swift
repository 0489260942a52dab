import Keyroom

/// All that was found in one scene on the screens that it supports. The screen rules put it into words.
struct SceneVerdict {
  /// A field whose number pad nothing closes.
  struct UndismissablePad {
    let field: NamedView
    let screens: [DeviceScreen]
    let picture: Snapshot?
  }

  /// Interface Builder's id of the scene, and the classes of its controllers.
  let sceneID: String?
  let classes: [String]
  let handling: Handling
  var coverage: Coverage
  /// Each list has the worst first.
  var fields: [Obstruction] = []
  /// The primary button, where the keyboard can be dismissed and where it can't.
  var buttons: [Obstruction] = []
  var lockOuts: [Obstruction] = []
  var undismissable: UndismissablePad?
  /// A field in a cell, a search bar over a list, or a tall text view, for which nothing makes room.
  var unhandled: (field: NamedView, entry: UnmeasuredEntry)?
  /// The outlet of the primary button.
  var buttonOutlet: String?
  /// KeyroomUIKit is told to keep that button in sight.
  var keepsButton = false
  var notes: [Warning] = []
  /// The lines that show what the scene does about the keyboard.
  var evidence: [Diagnostic.Evidence] = []

  /// Says that some of the scene could not be judged. The first reason stands.
  mutating func withhold(as status: Coverage.Status, _ reason: String) {
    guard coverage.status == .checked else { return }
    (coverage.status, coverage.reason) = (status, reason)
  }
}
