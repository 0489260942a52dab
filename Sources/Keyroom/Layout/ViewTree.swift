/// A validated layout, flattened in depth-first order. A view is known by its index.
package struct ViewTree: Sendable {
  package struct Node: Sendable {
    package var id: String
    package var label: String?
    /// In the parent's coordinates, with constraints applied and without ``lift``.
    package var frame: Rect
    /// How far a transform has raised the view.
    package var lift = 0.0
    /// How much its bottom constraint's gap has grown.
    package var gapGrowth = 0.0
    package var caret: Rect?
    package var padding: Double?
    package var constraint: BottomConstraint?
    package var tag: Int?
    package var parent: ViewIndex?
    /// The index past its last descendant.
    package var end: ViewIndex
    /// Its place in ``ViewTree/scrolls``.
    package var scroll: Int?
    package var accessoryHeight: Double
    package var pinned: PinnedEdge?
    package var type: ViewType
    package var keyboardType: KeyboardType
    package var hasInputAccessory: Bool
    /// The next three count what the view inherits from its ancestors.
    package var isHidden: Bool
    package var isEnabled: Bool
    package var isUpsideDown: Bool
  }

  package var nodes: [Node] = []
  package var scrolls: [ScrollState] = []
  /// The bars that are not hidden.
  package var bars: [ViewIndex] = []
  /// The views with a bottom constraint, outermost first.
  package var constrained: [ViewIndex] = []
  /// What moves with each of those, whether the layout says so or its frames do.
  var followers = [ViewIndex: [Follower]]()
  /// Whether one of those is tied to the keyboard layout guide.
  package var followsKeyboardGuide = false
  /// The section headers and footers that are not hidden.
  var pinned: [ViewIndex] = []
  /// The bar that is the `inputAccessoryView`.
  package var accessoryBar: ViewIndex?
  package var focus: ViewIndex?
  package var keepVisible: [ViewIndex] = []
  /// Filled only for large trees. A scan of a few ids is quicker than hashing them.
  package var indexByID = [String: ViewIndex]()
  package var depth = 0
  /// What it costs to find where a view lies in the window.
  var unitsPerRect = 1

  package var screen: Size
  package var windowOnScreen: Rect
  package var safeArea: Insets
  package var device: String?
  package var inNavigationController: Bool
  /// The request's. Whatever works on the tree spends from it.
  var budget: Budget?

  package var window: Rect { Rect(size: windowOnScreen.size) }

  /// The bottom edge of the window's safe area.
  var safeBottom: Double { windowOnScreen.height - safeArea.bottom }

  /// The top-level views.
  package var roots: some Sequence<ViewIndex> { children(of: nil) }

  package func index(of id: String) -> ViewIndex? {
    guard !id.isEmpty else { return nil }
    return indexByID.isEmpty ? nodes.indices.first { nodes[$0].id == id } : indexByID[id]
  }

  /// Whether `inner` is `outer` or lies inside it.
  package func view(_ outer: ViewIndex, holds inner: ViewIndex) -> Bool {
    outer <= inner && inner < nodes[outer].end
  }

  /// Whether one of the two holds the other, so that neither can cover the other.
  package func areRelated(_ one: ViewIndex, _ other: ViewIndex) -> Bool {
    view(one, holds: other) || view(other, holds: one)
  }

  /// The view, and then each one around it.
  package func ancestry(of view: ViewIndex) -> some Sequence<ViewIndex> {
    sequence(first: view) { nodes[$0].parent }
  }

  /// The views directly inside `parent`, or the top-level ones.
  func children(of parent: ViewIndex?) -> some Sequence<ViewIndex> {
    let end = parent.map { nodes[$0].end } ?? nodes.count
    return sequence(state: parent.map { $0 + 1 } ?? 0) { next in
      guard next < end else { return nil }
      defer { next = nodes[next].end }
      return next
    }
  }

  func isInAccessoryBar(_ view: ViewIndex) -> Bool {
    guard let accessoryBar else { return false }
    return self.view(accessoryBar, holds: view)
  }

  package func root(of view: ViewIndex) -> ViewIndex {
    var root = view
    while let parent = nodes[root].parent { root = parent }
    return root
  }

  /// The nearest ancestor that has scrolling content.
  package func scrollView(around view: ViewIndex) -> ViewIndex? {
    var ancestor = nodes[view].parent
    while let candidate = ancestor, nodes[candidate].scroll == nil { ancestor = nodes[candidate].parent }
    return ancestor
  }

  /// The state of a view that has scrolling content.
  package subscript(scroll view: ViewIndex) -> ScrollState {
    @inline(__always) _read { yield scrolls[nodes[view].scroll ?? -1] }
    @inline(__always) _modify { yield &scrolls[nodes[view].scroll ?? -1] }
  }

  /// The id as a message shows it.
  package func name(_ view: ViewIndex) -> String {
    quoted(nodes[view].id)
  }

  package func unknownView(_ id: String, at pointer: String, suggests: Bool = true) -> InputError.Fault {
    let isOffered = suggests && spend(nodes.count * Suggestion.cost(ofComparing: id))
    let suggestion = isOffered ? Suggestion.sentence(for: id, among: nodes.lazy.map(\.id)) : ""
    return InputError.Fault("No view has the id \(quoted(id)).\(suggestion)", pointer: pointer)
  }
}
