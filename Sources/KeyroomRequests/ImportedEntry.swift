import Keyroom
import KeyroomLayout
import KeyroomText

/// What an import's answer says of a scene beside its layout. With it, an audit of the answer is that of the file.
struct ImportedEntry {
  var name = "layout"
  var keyboardFrame: Rect?
  var estimated: [String] = []
  var warnings: [Warning] = []

  /// The answer's warnings that name a scene. Their lines are left out, since they are another file's.
  static func warningsByScene(in answer: JSONValue, limits: InputLimits) throws(InputError) -> [String: [Warning]] {
    guard let listed = answer["warnings"] else { return [:] }
    var warnings: [String: [Warning]] = [:]
    for value in listed.elements {
      try limits.spend(ReadingCost.message)
      guard let scene = value["scene"]?.string, let code = value["code"]?.string, let detail = value["detail"]?.string
      else { continue }
      warnings[scene, default: []].append(Warning(Warning.Code(code), detail, view: value["view"]?.string))
    }
    return warnings
  }

  /// Checks the layout, whose faults point below `pointer`.
  func scene(
    of given: GivenLayout, pointer: @autoclosure () -> String = "/layout", limits: InputLimits
  ) throws(InputError) -> FixedScene {
    try limits.spend(warnings.count * ReadingCost.listed)
    var scene = SceneLayout(layout: given.layout)
    scene.keyboardFrame = keyboardFrame
    scene.warnings = warnings
    scene.estimated = estimated + (given.isSafeAreaEstimated && !estimated.contains("safeArea") ? ["safeArea"] : [])
    do throws(InputError) {
      let tree = try ViewTree(given.layout, limits: limits, pointer: "")
      for (mark, ids) in given.marks {
        if let place = ids.firstIndex(where: { tree.index(of: $0) == nil }) {
          throw InputError(.meaning, faults: [tree.unknownView(ids[place], at: "/\(mark.key)/\(place)")])
        }
        scene[keyPath: mark.ids] = Set(ids)
      }
      let hasFields = !FocusOrder(tree, options: NavigationOptions()).fields.isEmpty
      return FixedScene(name: name, line: nil, hasFields: hasFields, layout: scene)
    } catch {
      let base = pointer()
      throw InputError(.meaning, faults: error.faults.map { .init($0.detail, pointer: base + $0.pointer) })
    }
  }
}

extension RequestReader {
  mutating func entry(_ object: JSONValue) -> ImportedEntry {
    var entry = ImportedEntry()
    if let name = object["name"]?.string { entry.name = name }
    if let posted = object["notification"] { entry.keyboardFrame = notification(posted).frameEnd }
    if let figures = object["estimated"] { entry.estimated = ids(figures) }
    return entry
  }
}
