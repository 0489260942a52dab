import Keyroom
import KeyroomLayout
import KeyroomText

/// Tells where a view goes that has no controller in its file.
enum LooseView {
  private static let partEndings = ["View", "Cell", "Bar"]
  private static let purposes = ["chat", "message", "comment", "reply", "send", "input", "compose", "keyboard"]
  private static let barNames = ["composer", "chatinput", "messageinput", "inputaccessory"]
  /// No screen of a phone in portrait is shorter.
  private static var leastScreenHeight: Double { 400 }

  /// `name` is that of its scene, and `presentation` what its simulated metrics say.
  static func style(
    of view: XMLElement, named name: String, in file: InterfaceFile, presentation: Presentation
  ) -> Presentation.Style {
    guard !presentation.isCell else { return .unknown }
    let id = view["id"] ?? ""
    if file.accessories.contains(id) { return .accessory }
    if id == file.ownersView, !partEndings.contains(where: (file.owner?["customClass"] ?? "").hasSuffix) {
      return presentation.style
    }
    guard view.property("frame")?.rect.height ?? 0 >= leastScreenHeight else {
      return isNamedLikeInputBar(name) ? .inputBar : .unknown
    }
    return presentation.isFreeform ? .unknown : presentation.style
  }

  private static func isNamedLikeInputBar(_ name: String) -> Bool {
    let letters = FoldedName(name).bytes
    let holds = letters[...].has
    return barNames.contains(where: holds) || (holds("bar") && purposes.contains(where: holds))
  }
}
