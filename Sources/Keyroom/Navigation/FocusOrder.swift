/// The fields that are neither hidden nor disabled, in the order that the keys visit them.
package struct FocusOrder: Sendable {
  package let fields: [ViewIndex]
  private let places: [ViewIndex: Int]
  private let wraps: Bool

  package init(_ tree: ViewTree, options: NavigationOptions) {
    let listed = tree.nodes.indices.filter {
      tree.nodes[$0].type.isField && tree.nodes[$0].isEnabled && !tree.nodes[$0].isHidden
        && tree.spend(Cost.orderedField) && tree.spend(onRects: tree.rectsPerClip)
    }
    let tag = { (field: ViewIndex) in tree.nodes[field].tag ?? 0 }
    let tagsDiffer = Set(listed.map(tag)).count == listed.count
    switch options.order {
    case .hierarchy:
      fields = listed
    case .position, .auto:
      fields =
        options.order == .auto && tagsDiffer
        ? listed.sorted { tag($0) < tag($1) } : Self.byPosition(listed, in: tree, direction: options.direction)
    case .tag:
      // The sort is stable, so equal tags stay in reading order.
      fields = Self.byPosition(listed, in: tree, direction: options.direction).sorted { tag($0) < tag($1) }
    }
    places = Dictionary(uniqueKeysWithValues: zip(fields, 0...))
    wraps = options.wraps
  }

  /// The field `step` places after `field`, or before it if `step` is negative.
  package func field(_ step: Int, from field: ViewIndex) -> ViewIndex? {
    guard let place = places[field], fields.count > 1 else { return nil }
    if wraps { return fields[(place + step + fields.count) % fields.count] }
    return fields.indices.contains(place + step) ? fields[place + step] : nil
  }

  /// A field, or a page or scroll view with its fields, as one item of a row.
  private struct Item {
    let rect: Rect
    let fields: [ViewIndex]
  }

  /// A scroll view's fields stay together, so that the order does not depend on how far it is scrolled.
  private static func byPosition(_ fields: [ViewIndex], in tree: ViewTree, direction: NavigationOptions.Direction)
    -> [ViewIndex]
  {
    var itemsByContainer: [ViewIndex?: [Item]] = [:]
    for field in fields {
      itemsByContainer[tree.scrollView(around: field), default: []]
        .append(Item(rect: tree.windowRect(of: field), fields: [field]))
    }
    for view in tree.scrolls.reversed().map(\.view) {
      guard let items = itemsByContainer.removeValue(forKey: view) else { continue }
      let parts = tree[scroll: view].resting.isPagingEnabled ? pages(of: items, in: view, tree, direction) : items
      itemsByContainer[tree.scrollView(around: view), default: []]
        .append(Item(rect: tree.windowRect(of: view), fields: byRows(parts, direction: direction)))
    }
    return byRows(itemsByContainer[nil] ?? [], direction: direction)
  }

  /// Fields on different pages are no row.
  private static func pages(
    of items: [Item], in pager: ViewIndex, _ tree: ViewTree, _ direction: NavigationOptions.Direction
  ) -> [Item] {
    Dictionary(grouping: items) { tree.page(of: pager, holding: $0.rect) }
      .map { Item(rect: $0, fields: byRows($1, direction: direction)) }
  }

  /// An item joins a row if it starts lower than the row's first by less than half the shorter one's height.
  private static func byRows(_ items: [Item], direction: NavigationOptions.Direction) -> [ViewIndex] {
    var rows: [[Item]] = []
    for item in items.sorted(by: { $0.rect.y < $1.rect.y }) {
      if let first = rows.last?.first?.rect, item.rect.y - first.y < min(first.height, item.rect.height) / 2 + tolerance
      {
        rows[rows.count - 1].append(item)
      } else {
        rows.append([item])
      }
    }
    return rows.flatMap { row in
      row.sorted { direction == .leftToRight ? $0.rect.x < $1.rect.x : $0.rect.maxX > $1.rect.maxX }.flatMap(\.fields)
    }
  }
}
