import Keyroom
import KeyroomLayout
import KeyroomText

/// Stacks a table's header, cells and footer. No constraint places them, so their heights, and the gaps that section
/// headers leave, are the saved ones.
enum TableRows {
  private static var rowHeight: Double { 44 }

  static func place(inTable index: ViewIndex, of model: inout SceneModel, tree: ViewElements) {
    let table = tree.nodes[index].element
    let isGrouped = table["style"] != "plain"
    let tableRowHeight = table.number("rowHeight")
    var bottom = 0.0
    for child in model.views[index].children {
      let node = tree.nodes[child]
      let saved = model.views[child].savedFrame
      var top = bottom
      if node.section != nil || node.isPrototype || node.element["key"] == "tableFooterView" {
        let estimate = bottom + gap(before: node.section, isGrouped: isGrouped)
        top = saved.flatMap { $0.y >= bottom - tolerance ? $0.y : nil } ?? estimate
      }
      let stated = [node.element.number("rowHeight"), tableRowHeight].compactMap { $0 }.first { $0 > 0 }
      let height = saved?.height ?? stated ?? rowHeight
      let side = table["style"] == "insetGrouped" && node.element.name == "tableViewCell" ? saved?.x ?? 20 : 0
      model.views[child].placement = .autoresizing(
        Autoresizing(
          start: PerAxis(horizontal: .init(constant: side, share: 0), vertical: .init(constant: top, share: 0)),
          length: PerAxis(horizontal: .init(constant: -2 * side, share: 1), vertical: .init(constant: height, share: 0))
        ))
      bottom = top + height
    }
    if table["dataMode"] == "static" {
      model.views[index].content = .rows(bottom + gap(before: nil, isGrouped: isGrouped))
    }
  }

  private static func gap(before section: XMLElement?, isGrouped: Bool) -> Double {
    let hasTitle = section?.string("headerTitle") != nil
    return isGrouped ? (hasTitle ? 56 : 36) : (hasTitle ? 28 : 0)
  }
}
