import Keyroom
import KeyroomLayout

/// Reads a scene's views as they are in one size class.
struct SceneModelReader {
  private let tree: ViewElements
  private let file: InterfaceFile
  private let elements: [VariedElement]
  private let designClasses: SizeClasses
  private var model = SceneModel(views: [], constraints: [], warnings: [])

  static func model(
    of tree: ViewElements, templates: [LayoutView], in file: InterfaceFile, classes: SizeClasses,
    designClasses: SizeClasses
  ) -> SceneModel {
    var reader = SceneModelReader(
      tree: tree, file: file, elements: tree.nodes.map { VariedElement($0.element, in: classes) },
      designClasses: designClasses)
    reader.readViews(templates)
    ConstraintReader(tree: tree, elements: reader.elements, file: file, classes: classes).read(into: &reader.model)
    reader.choosePlacements()
    reader.hideUnusedPrototypes()
    reader.noteWhatIsNotModelled()
    return reader.model
  }

  private mutating func readViews(_ templates: [LayoutView]) {
    let excluded = elements.map { $0.excluded("subviews") }
    for (index, node) in tree.nodes.enumerated() {
      var view = view(at: index, template: templates[index])
      if let parent = node.parent {
        view.isInstalled = model.views[parent].isInstalled && !excluded[parent].contains(node.element["id"] ?? "")
        model.views[parent].children.append(index)
      }
      if !view.isInstalled { view.template.isHidden = true }
      model.views.append(view)
    }
    model.noteNesting()
  }

  private func view(at index: ViewIndex, template: LayoutView) -> DesignView {
    let node = tree.nodes[index]
    let element = elements[index]
    var view = DesignView(template: template, line: node.element.line, parent: node.parent)
    view.template.isHidden = element.flag("hidden") == true
    view.savedFrame = element.property("frame")?.rect
    view.isDoubtful = element.flag("misplaced") == true || element.flag("ambiguous") == true
    view.margins = margins(at: index)
    view.isKeyboardManaged = file.isKeyboardManaged(node.element, controller: node.controller)
    view.mayDismissKeyboard = file.mayDismissKeyboard(node.element)
    view.maySizeItself = node.element.isCell || node.element.name.hasSuffix("CellContentView")
    switch node.element.name {
    case "scrollView": view.content = .constraints
    case "tableView", "collectionView", "textView": view.content = .unknown
    case "stackView": view.stack = Self.stack(element)
    case "switch": view.alignmentInsets = Insets(right: 2)
    case "imageView": view.alignmentInsets = Self.symbolInsets(element, savedHeight: view.savedFrame?.height)
    case "slider" where !file.canvas.hasGlassLook: view.alignmentInsets = Insets(left: 2, bottom: 1, right: 2)
    default: break
    }
    let content = ContentReader(
      element: element, drawn: VariedElement(node.element, in: designClasses),
      savedSize: view.savedFrame?.inset(by: view.alignmentInsets).size)
    view.font = content.font
    view.intrinsic = content.intrinsicSize(in: file)
    return view
  }

  private func margins(at index: ViewIndex) -> Margins {
    let element = elements[index]
    var margins = Margins()
    margins.addsSafeArea = element.flag("insetsLayoutMarginsFromSafeArea") != false
    margins.preservesSuperview = element.flag("preservesSuperviewLayoutMargins") == true
    if let own = Self.ownMargins(element) {
      margins.base = .fixed(own)
    } else if element.base.name == "stackView" {
      margins.base = .fixed(.zero)
    } else if element.base.name.hasPrefix("tableViewCell") {
      margins.base = file.canvas.cellMargins ?? margins.base
      margins.endsAtAccessory = tree.nodes[index].parent.map { elements[$0].base["accessoryType"] != nil } ?? false
    } else if tree.nodes[index].controller != nil || index == 0 {
      margins.base = .system
    }
    return margins
  }

  /// Constraints hold an SF Symbol by a rect as tall as a line of text, or as its height constraint says, and its
  /// frame hugs the glyph.
  private static func symbolInsets(_ element: VariedElement, savedHeight: Double?) -> Insets {
    guard let savedHeight, (element.property("image") ?? element.base)["catalog"] == "system" else { return .zero }
    let fixed = element.base.list("constraints").first { $0["firstAttribute"] == "height" && $0["secondItem"] == nil }
    let font = FontMetrics(pointSize: element.property("preferredSymbolConfiguration")?.number("pointSize") ?? 17)
    let overhang = (savedHeight - (fixed?.number("constant") ?? font.lineHeight)) / 2
    return (-5...1).contains(overhang) ? Insets(top: overhang, bottom: overhang) : .zero
  }

  private static func ownMargins(_ element: VariedElement) -> Insets? {
    (element.property("directionalLayoutMargins") ?? element.property("layoutMargins"))?.insets
  }

  private static func stack(_ element: VariedElement) -> StackArrangement {
    StackArrangement(
      axis: element["axis"].flatMap(Axis.init) ?? .horizontal,
      distribution: element["distribution"].flatMap(StackArrangement.Distribution.init) ?? .fill,
      alignment: element["alignment"].flatMap(StackArrangement.Alignment.init) ?? .fill,
      spacing: element.number("spacing") ?? (element["spacingType"] == "standard" ? 8 : 0),
      isBaselineRelative: element.flag("baselineRelativeArrangement") == true,
      usesMargins: ownMargins(element) != nil)
  }

  private mutating func choosePlacements() {
    var isConstrained = Array(repeating: false, count: model.views.count)
    for constraint in model.constraints where constraint.isActive {
      isConstrained[constraint.first.view] = true
      if let second = constraint.second { isConstrained[second.view] = true }
    }
    model.views[0].placement = .root
    for (index, node) in tree.nodes.enumerated() {
      let (frame, parent) = (model.views[index].savedFrame, node.parent.flatMap { model.views[$0].savedFrame })
      model.views[index].superviewSize = (parent ?? frame ?? .zero).size
      model.views[index].mask = ResizingMask(node.isPrototype ? nil : elements[index].property("autoresizingMask"))
    }
    for index in model.views.indices.dropFirst() {
      model.views[index].placement = placement(at: index, isConstrained: isConstrained[index])
    }
    for index in model.views.indices where elements[index].base.name == "tableView" {
      TableRows.place(inTable: index, of: &model, tree: tree)
    }
  }

  private func placement(at index: ViewIndex, isConstrained: Bool) -> DesignView.Placement {
    let element = elements[index]
    let view = model.views[index]
    let parent = model.views[view.parent ?? 0]
    if element.base.name == "tableViewCellContentView" {
      guard let frame = view.savedFrame, let cell = parent.savedFrame else { return .cellContent(.zero) }
      return .cellContent(
        Insets(bottom: (cell.height - frame.height).clamped(0, 1), right: max(0, cell.width - frame.maxX)))
    }
    if tree.nodes[index].controller != nil || element["key"] == "contentView" { return .autoresizing(.filling) }
    // When it builds the file, Xcode pins a view with no constraints where it was drawn.
    let usesMask =
      element.flag("translatesAutoresizingMaskIntoConstraints") != false || element.flag("fixedFrame") == true
    guard parent.stack == nil, usesMask || !isConstrained else { return .constraints }
    return .autoresizing(Autoresizing(view.savedFrame ?? .zero, in: view.superviewSize, mask: view.mask))
  }

  /// A prototype is shown once if it holds a field. The others say nothing of what the app shows.
  private mutating func hideUnusedPrototypes() {
    for index in model.views.indices where tree.nodes[index].isPrototype {
      let cell = model.views[index]
      if model.views[index...cell.lastDescendant].contains(where: \.template.type.isField) {
        model.warnings.append(
          cell.warning(.prototypeCell, "is a prototype cell. It is shown once, but the app decides its rows."))
      } else {
        model.views[index].template.isHidden = true
        // The cell itself still counts towards its list's content size.
        for inner in (index...cell.lastDescendant).dropFirst() { model.views[inner].isInUnusedCell = true }
      }
    }
  }

  private mutating func noteWhatIsNotModelled() {
    for (view, element) in zip(model.views, elements) where view.isInstalled {
      let customClass = element["customClass"] ?? ""
      var detail: String?
      if element.flag("layoutMarginsFollowReadableWidth") == true {
        detail = "follows the readable width, which is not modelled. On a wide screen its content is narrower."
      }
      if view.children.isEmpty, element.base.name == "containerView" {
        detail = "embeds a controller whose view is not in this scene. It is left empty."
      } else if view.children.isEmpty, element.base.name == "view",
        Self.fieldClassEndings.contains(where: customClass.hasSuffix)
      {
        detail = "is a \(quoted(customClass)), which may make a field in code. It is taken as a plain view."
      }
      if let detail { model.warnings.append(view.warning(.notModelled, detail)) }
    }
  }

  private static let fieldClassEndings = ["Field", "FieldView", "TextView", "Input", "InputView"]
}
