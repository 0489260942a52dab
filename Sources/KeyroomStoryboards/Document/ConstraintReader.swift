import Keyroom
import KeyroomLayout
import KeyroomText

/// Reads the constraints that are installed in one size class.
struct ConstraintReader {
  private typealias Item = (view: ViewIndex, region: LayoutRegion?)

  private let elements: [VariedElement]
  private let file: InterfaceFile
  private let classes: SizeClasses
  /// Views and layout guides by id. A view has no region.
  private var items: [String: Item] = [:]

  init(tree: ViewElements, elements: [VariedElement], file: InterfaceFile, classes: SizeClasses) {
    self.elements = elements
    self.file = file
    self.classes = classes
    for (index, node) in tree.nodes.enumerated() {
      if let id = node.element["id"] { items[id] = (index, nil) }
      for guide in node.element.children + (node.controller?.list("layoutGuides") ?? []) {
        if guide.name.hasSuffix("LayoutGuide"), let id = guide["id"], let region = Self.region(of: guide) {
          items[id] = (index, region)
        }
      }
    }
  }

  func read(into model: inout SceneModel) {
    for (owner, view) in elements.enumerated() where model.views[owner].isInstalled {
      let excluded = view.excluded("constraints")
      for element in view.base.list("constraints") {
        let isActive = !excluded.contains(element["id"] ?? "")
        guard isActive || file.isReachableFromCode(element) else { continue }
        guard var constraint = constraint(VariedElement(element, in: classes), owner: owner, model: model) else {
          guard isActive else { continue }
          let detail = "has a constraint whose item, attribute or relation is not known. It is left out."
          model.warnings.append(model.views[owner].warning(.notModelled, detail, line: element.line))
          continue
        }
        let views = [constraint.first.view, constraint.second?.view ?? owner]
        guard views.allSatisfy({ model.views[$0].isInstalled }) else { continue }
        constraint.isActive = isActive
        model.constraints.append(constraint)
        if isActive, element.flag("placeholder") == true {
          let detail = "has a constraint that is removed at build time. It stands in for what the app's code adds."
          model.warnings.append(
            model.views[constraint.subject].warning(.placeholderConstraint, detail, line: element.line))
        }
      }
    }
  }

  private func constraint(_ element: VariedElement, owner: ViewIndex, model: SceneModel) -> DesignConstraint? {
    guard let firstItem = element["firstItem"].map({ items[$0] }) ?? (owner, nil),
      let relation = LinearConstraint.Relation(rawValue: element["relation"] ?? "equal")
    else { return nil }
    let secondItem = element["secondItem"].flatMap { items[$0] }
    guard let first = anchor(firstItem, element["firstAttribute"], facing: secondItem, model: model) else { return nil }
    let second = secondItem.flatMap { anchor($0, element["secondAttribute"], facing: firstItem, model: model) }
    guard second != nil || element["secondItem"] == nil else { return nil }
    return DesignConstraint(
      first: first, relation: relation, second: second,
      multiplier: element["multiplier"].flatMap(NumberCheck.multiplier) ?? 1,
      constant: Self.constant(of: element, toSuperview: [first, second].first { $0?.view == owner } ?? nil),
      priority: element.number("priority") ?? DesignConstraint.required, owner: owner, line: element.base.line,
      id: file.isReachableFromCode(element.base) ? element["id"] : nil,
      hasOutlet: element["id"].flatMap { file.outlets[$0] } != nil)
  }

  /// The standard space is 8 points between siblings, 20 to the superview's edge, and nothing to its safe area,
  /// whatever constant is written beside it.
  private static func constant(of element: VariedElement, toSuperview edge: Anchor?) -> Double {
    guard element.flag("symbolic") == true else { return element.number("constant") ?? 0 }
    return edge?.region == .safeArea ? 0 : element.number("constant") ?? (edge == nil ? 8 : 20)
  }

  private func anchor(_ item: Item, _ attribute: String?, facing other: Item?, model: SceneModel) -> Anchor? {
    attribute.flatMap { model.anchor(of: item.view, item.region, $0, facing: other?.view) }
  }

  private static func region(of guide: XMLElement) -> LayoutRegion? {
    switch guide["key"] ?? guide["type"] {
    case "safeArea": .safeArea
    case "contentLayoutGuide": .content
    case "frameLayoutGuide": .frame
    case "keyboard", "keyboardLayoutGuide": .keyboard
    case "top": .topGuide
    case "bottom": .bottomGuide
    default: nil
    }
  }
}
