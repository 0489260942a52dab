import Keyroom
import KeyroomLayout
import KeyroomText

/// Reads what a view is and what it is called: all of a ``LayoutView`` but its geometry.
enum ViewTemplates {
  static func templates(for tree: ViewElements, in file: InterfaceFile) -> [LayoutView] {
    var views = tree.nodes.map { template(for: $0.element) }
    for index in views.indices where views[index].hasInputAccessory {
      // A field inside its own accessory rides on it.
      let accessory = tree.nodes[index].element.destination(of: "inputAccessoryView")
      guard let accessory, accessory != tree.nodes[0].element["id"] else { continue }
      views[index].accessoryHeight = file.accessoryHeights[accessory] ?? 0
    }
    let sources: [(ViewElements.Node, LayoutView) -> String?] = [
      { node, _ in accessibilityIdentifier(of: node.element) },
      { node, _ in node.element["id"].flatMap { file.outlets[$0] } },
      { node, _ in node.parent == nil && node.controller != nil ? "view" : nil },
      { node, _ in node.element["userLabel"] },
      { _, view in view.type.isControl ? view.label.map(shortened) : nil },
      { _, view in view.label.map(shortened) },
    ]
    // A better source has first pick, so a field keeps its name when a label beside it has the same text.
    let bars = SceneWindow.barIDs
    var names = DistinctNames(reserving: [bars.navigation, bars.tool, bars.tab])
    for source in sources {
      for index in views.indices where views[index].id.isEmpty {
        if let name = source(tree.nodes[index], views[index]), !name.isEmpty { views[index].id = names.claim(name) }
      }
    }
    for index in views.indices where views[index].id.isEmpty {
      views[index].id = names.claimNumbered(tree.nodes[index].element.name)
    }
    return views
  }

  /// What the user reads on a label, a button or a field.
  static func text(of element: XMLElement) -> String? {
    let holders =
      element.name == "button" ? [element.property("configuration"), element.property("normal")] : [element]
    for case let holder? in holders {
      if let plain = holder.string("text") ?? holder.string("title") { return plain }
      if let attributed = holder.child(named: "attributedString") {
        return attributed.children.compactMap { $0.string("content") }.joined()
      }
    }
    return nil
  }

  private static func template(for element: XMLElement) -> LayoutView {
    var view = LayoutView(type: type(of: element), frame: .zero)
    view.label = (element.string("placeholder") ?? text(of: element)).flatMap {
      $0.isEmpty ? nil : String($0.unicodeScalars.prefix(DistinctNames.longestName))
    }
    view.tag = element["tag"].flatMap { Int($0) }
    view.isEnabled = element.flag("enabled") != false
    if view.type.isControl, element.flag("userInteractionEnabled") == false { view.isEnabled = false }
    if view.type.isField {
      let keyboard = element.property("textInputTraits")?["keyboardType"] ?? ""
      view.keyboardType = keyboardTypes[FoldedName(keyboard)] ?? .default
      view.hasInputAccessory = element.destination(of: "inputAccessoryView") != nil
    }
    if view.type.hasContent { view.scroll = scrollProperties(of: element) }
    return view
  }

  /// Interface Builder writes `alphabet` for the ASCII keyboard, and its own capitals.
  private static let keyboardTypes = Dictionary(
    uniqueKeysWithValues: KeyboardType.allCases.map { (FoldedName($0.rawValue), $0) } + [
      (FoldedName("alphabet"), .asciiCapable)
    ])

  private static func type(of element: XMLElement) -> ViewType {
    switch element.name {
    case "textField", "searchBar": .textField
    case "textView": element.flag("editable") == false ? .scrollView : .textView
    case "scrollView", "tableView", "collectionView": .scrollView
    case "button": .button
    case "label": .label
    case "navigationBar", "toolbar", "tabBar": .bar
    default: .view
    }
  }

  private static func scrollProperties(of element: XMLElement) -> ScrollProperties {
    var scroll = ScrollProperties()
    scroll.isScrollEnabled = element.flag("scrollEnabled") != false
    scroll.isPagingEnabled = element.flag("pagingEnabled") == true
    scroll.alwaysBounceVertical = element.flag("alwaysBounceVertical") == true
    scroll.contentInset = element.property("contentInset")?.insets ?? .zero
    scroll.scrollIndicatorInsets = element.property("scrollIndicatorInsets")?.insets ?? .zero
    scroll.contentInsetAdjustmentBehavior =
      element["contentInsetAdjustmentBehavior"].flatMap(InsetAdjustmentBehavior.init) ?? .automatic
    scroll.automaticallyAdjustsScrollIndicatorInsets =
      element.flag("automaticallyAdjustsScrollIndicatorInsets") != false
    return scroll
  }

  private static func accessibilityIdentifier(of element: XMLElement) -> String? {
    element.child(named: "accessibility")?["identifier"]
      ?? element.list("userDefinedRuntimeAttributes").first { $0["keyPath"] == "accessibilityIdentifier" }?["value"]
  }

  /// A text's first words as an id: "Forgot password?" is `forgot-password`.
  private static func shortened(_ text: String) -> String {
    String(text.unicodeScalars.prefix(48)).lowercased().split { !$0.isLetter && !$0.isNumber }.prefix(5)
      .joined(separator: "-")
  }
}
