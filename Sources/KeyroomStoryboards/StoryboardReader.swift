import Keyroom
import KeyroomLayout
import KeyroomText

/// Reads a storyboard or xib into scenes that can be laid out on any screen.
///
/// `Document` reads the XML, once, into a `SceneModel`. `KeyroomLayout` solves that for a screen.
package enum StoryboardReader {
  package static var name: String { "storyboard" }

  /// Xcode 4 and earlier wrote an `archive`.
  package static func recognizes(_ root: XMLElement) -> Bool { root.name == "document" || root.name == "archive" }

  /// One scene for each controller with a view, and for each view that stands alone. A controller in a container view
  /// is part of the scene that holds it.
  package static func scenes(in document: XMLDocument, limits: InputLimits) throws(InputError) -> [any Scene] {
    try scenes(in: document, named: "", references: StoryboardReferences(), limits: limits)
  }

  /// The scenes of one of an app's storyboards, with the bars that references from the others bring.
  package static func scenes(
    in document: XMLDocument, named storyboard: String, references: StoryboardReferences, limits: InputLimits
  ) throws(InputError) -> [any Scene] {
    let file = try InterfaceFile(document.root, limits: limits)
    try limits.spend(file.elementCount * StoryboardCost.element)
    let segues = SegueGraph(file, arrivals: references.arrivals(into: storyboard))
    let embedded = Set(file.embedded.values.map(\.index))
    var (names, ownNames) = (DistinctNames(), DistinctNames())
    var viewCount = 0
    var scenes: [any Scene] = []
    for object in file.objects where !embedded.contains(object.index) {
      guard let root = object.isController ? object.property("view") : isView(object) ? object : nil else { continue }
      let tree = try ViewElements(root: root, controller: object.isController ? object : nil, in: file, limits: limits)
      viewCount += tree.nodes.count
      guard viewCount <= limits.views else {
        throw .meaning("The file has more than \(limits.views) views\(limits.setting(.views)).", line: object.line)
      }
      let isOwners = scenes.isEmpty || (file.ownersView != nil && file.ownersView == object["id"])
      let isOwned = file.ownersView.map { $0 == object["id"] } ?? scenes.isEmpty
      let ownName = name(of: object, owner: isOwners ? file.owner : nil)
      let name = names.claim((isOwned ? ownersName(of: object, in: file) : nil) ?? ownName)
      let alias = ownNames.claim(ownName)
      var presentation = object.isController ? segues.presentation(of: object) : segues.presentation(ofLooseView: root)
      if !object.isController {
        presentation.style = LooseView.style(of: root, named: alias, in: file, presentation: presentation)
      }
      let scene = try PreparedScene(
        object, name: name, alias: alias == name ? nil : alias, owner: isOwned ? file.owner : nil, tree: tree,
        presentation: presentation, file: file,
        limits: limits)
      scenes.append(scene)
    }
    return scenes
  }

  /// Why a file with this root cannot be laid out, if it is sound but of another kind.
  package static func unsupportedKind(of root: XMLElement) -> UnsupportedInterfaceFile? {
    recognizes(root) ? UnsupportedInterfaceFile(root: root) : nil
  }

  private static func isView(_ object: XMLElement) -> Bool {
    object.property("frame") != nil || object.child(named: "subviews") != nil
  }

  /// The class of File's Owner, if it uses the view. A cell is its own screen's part, whoever loads it.
  private static func ownersName(of view: XMLElement, in file: InterfaceFile) -> String? {
    guard let owner = file.owner, !view.isController, !view.name.hasSuffix("Cell"), !owner.list("connections").isEmpty
    else { return nil }
    return owner["customClass"].flatMap { $0.isEmpty ? nil : $0 }
  }

  private static func name(of object: XMLElement, owner: XMLElement?) -> String {
    let title = object["title"] ?? object.property("navigationItem")?["title"]
    let names = [
      object["customClass"], owner?["customClass"], object["storyboardIdentifier"], title, object["userLabel"],
    ]
    return names.compactMap { $0 }.first { !$0.isEmpty } ?? object.name
  }
}
