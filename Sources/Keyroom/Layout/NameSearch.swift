/// Finds a view by what a person calls it: its identifier, its label or its placeholder.
package struct NameSearch {
  package struct View {
    let identifier: String?
    let texts: [String]
    /// A name that an import made up.
    let id: String?
    let type: ViewType
    let frame: Rect
    let parent: Int?
    let isHidden: Bool

    package init(
      identifier: String?, texts: [String], id: String?, type: ViewType, frame: Rect, parent: Int?, isHidden: Bool
    ) {
      self.identifier = identifier
      self.texts = texts
      self.id = id
      self.type = type
      self.frame = frame
      self.parent = parent
      self.isHidden = isHidden
    }
  }

  private let views: [View]

  /// What a search costs for each view.
  package static var workPerView: Int { 30 }

  /// Each view comes after its parent.
  package init(among views: [View]) {
    self.views = views
  }

  /// The places of the views that `name` fits best. With `prefersFields`, a caption gives way to its field.
  package func matches(for name: String, prefersFields: Bool) -> [Int] {
    let shown = views.indices.filter { !views[$0].isHidden }
    let fields = prefersFields ? matches(for: name, among: shown.filter { views[$0].type.isField }) : []
    return distinct(fields.isEmpty ? matches(for: name, among: shown) : fields)
  }

  /// An identifier counts before a text, and a text before an id that the import made up. Spelling is forgiven last.
  private func matches(for name: String, among candidates: [Int]) -> [Int] {
    let folded = FoldedName(name)
    let isLike = { (text: String?) in
      // Folding a long text is work that could give no match.
      !folded.bytes.isEmpty && text.map { $0.utf8.count <= 2 * name.utf8.count && FoldedName($0) == folded } == true
    }
    let tests: [(View) -> Bool] = [
      { $0.identifier == name && !$0.texts.contains(name) },
      { $0.identifier == name || $0.texts.contains(name) },
      { $0.id == name },
      { isLike($0.identifier) || $0.texts.contains(where: isLike) },
    ]
    return tests.lazy.map { test in candidates.filter { test(views[$0]) } }.first { !$0.isEmpty } ?? []
  }

  /// A control, its title and the wrappers that repeat its label are one view, as are two with the same frame.
  private func distinct(_ matches: [Int]) -> [Int] {
    let all = Set(matches)
    let outer = matches.filter { match in
      let around = ancestors(of: match).filter(all.contains)
      return around.isEmpty || (views[match].type != .label && !around.contains { views[$0].type.isControl })
    }
    let wrappers = Set(outer.lazy.flatMap(ancestors).filter(all.contains))
    var frames: Set<Rect> = []
    return outer.filter { !wrappers.contains($0) && frames.insert(views[$0].frame).inserted }
  }

  private func ancestors(of view: Int) -> some Sequence<Int> {
    sequence(first: view) { views[$0].parent }.dropFirst()
  }

  /// Says that a name fits several views, which `describe` tells apart.
  package static func ambiguity(of name: String, fitting found: [Int], describe: (Int) -> String) -> String {
    "\(quoted(name)) fits \(found.count) views: \(firstFew(of: found, describe: describe)). "
      + "Use a name that fits one, or give the view an accessibility identifier of its own."
  }
}
