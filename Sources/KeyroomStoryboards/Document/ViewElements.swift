import Keyroom
import KeyroomText

/// The elements of a scene's views, those of embedded controllers included. It is the same in every size class.
struct ViewElements {
  struct Node {
    var element: XMLElement
    var parent: ViewIndex?
    /// The controller whose own view this is.
    var controller: XMLElement?
    /// It is a cell that a data source may repeat or leave out.
    var isPrototype = false
    /// For the first cell of a table section, that section.
    var section: XMLElement?
  }

  /// Parents come before their children.
  private(set) var nodes: [Node] = []
  private(set) var hasVariations = false
  /// The units that reading the views in one size class takes.
  private(set) var readingCost = 0

  init(root: XMLElement, controller: XMLElement?, in file: InterfaceFile, limits: InputLimits) throws(InputError) {
    var pending = [(node: Node(element: root, controller: controller), depth: 1)]
    while let (node, depth) = pending.popLast() {
      guard depth <= limits.depth else {
        throw .meaning("Views nest more than \(limits.depth) deep\(limits.setting(.depth)).", line: node.element.line)
      }
      try limits.spend(StoryboardCost.element)
      for var child in Self.children(of: node.element, in: file).reversed() {
        child.parent = nodes.count
        pending.append((child, depth + 1))
      }
      if node.parent == nil || node.controller != nil, !hasVariations {
        hasVariations = node.element.descendants.contains { $0.name == "variation" }
      }
      let text = ViewTemplates.text(of: node.element) ?? node.element.string("placeholder") ?? ""
      readingCost +=
        StoryboardCost.modelView + text.utf8.count * StoryboardCost.textByte
        + node.element.list("constraints").count * StoryboardCost.modelConstraint
      nodes.append(node)
    }
  }

  private static func children(of view: XMLElement, in file: InterfaceFile) -> [Node] {
    if let controller = file.embedded[view.index], let root = controller.property("view") {
      return [Node(element: root, controller: controller)]
    }
    var children: [Node] = []
    var footer: [Node] = []
    for part in view.children {
      switch (part.name, part["key"]) {
      case ("nil", _): break
      case ("subviews", _): children += part.children.map { Node(element: $0) }
      case ("prototypes", _), ("cells", _): children += part.children.map { Node(element: $0, isPrototype: true) }
      case ("sections", _):
        for section in part.children {
          children += section.list("cells").enumerated().map { Node(element: $1, section: $0 == 0 ? section : nil) }
        }
      case (_, "contentView"), (_, "tableHeaderView"): children.append(Node(element: part))
      case (_, "tableFooterView"): footer = [Node(element: part)]
      case (_, "sectionHeaderView"), (_, "sectionFooterView"): children.append(Node(element: part, isPrototype: true))
      default: break
      }
    }
    return children + footer
  }
}
