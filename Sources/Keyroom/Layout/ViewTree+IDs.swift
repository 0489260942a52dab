// Checks the ids, and finds the view for each place that names one.

extension ViewTree {
  private static var largestUnindexedTree: Int { 16 }
  /// A suggestion reads every id, so only the first few faults get one.
  private static var mostSuggestions: Int { 10 }

  mutating func resolveFollowers(faults: inout LayoutFaults) {
    guard !faults.isPastLimit else { return }
    for view in constrained {
      for (place, given) in (nodes[view].constraint?.followers ?? []).enumerated() {
        guard spend(Cost.scratch) else { return }
        guard let follower = index(of: given.view) else {
          report(unknown: given.view, at: "\(path(to: view))/bottomConstraint/followers/\(place)/view", to: &faults)
          continue
        }
        followers[view, default: []].append(
          Follower(view: follower, top: given.top, bottom: given.bottom, after: given.after))
      }
    }
    inferFollowers()
  }

  mutating func indexIDs(faults: inout LayoutFaults) {
    let isLarge = nodes.count > Self.largestUnindexedTree
    if isLarge { indexByID.reserveCapacity(nodes.count) }
    for index in nodes.indices {
      let id = nodes[index].id
      let earlier = isLarge ? indexByID[id] : (0..<index).first { nodes[$0].id == id }
      if let earlier, faults.hasRoom {
        let detail = "The id \(quoted(id)) is already used at \(faults.pointer + path(to: earlier))."
        faults.report(detail, view: index, in: self, key: "id")
      } else if isLarge {
        indexByID[id] = index
      }
    }
  }

  mutating func resolveFocus(of layout: ScreenLayout, faults: inout LayoutFaults) {
    guard !faults.isPastLimit else { return }
    if let name = layout.focus { focus = index(of: name) ?? search(name, at: "/focus", isFocus: true, faults: &faults) }
    for (place, name) in layout.keepVisible.enumerated() {
      let view = index(of: name) ?? search(name, at: "/keepVisible/\(place)", isFocus: false, faults: &faults)
      if let view { keepVisible.append(view) }
    }
    if keepVisible.count > 1 {
      var seen: Set<ViewIndex> = []
      keepVisible.removeAll { !seen.insert($0).inserted }
    }
  }

  /// The one view that a name fits, where it is no view's id. A fault points at `pointer`.
  func view(labelled name: String, isFocus: Bool, at pointer: String, suggests: Bool = true) throws(InputError)
    -> ViewIndex
  {
    let isPaid = spend(nodes.count * NameSearch.workPerView) && spend(onRects: 2 * nodes.count)
    let views = zip(isPaid ? nodes : [], 0...).map { node, view in
      NameSearch.View(
        identifier: node.id, texts: node.label.map { [$0] } ?? [], id: nil, type: node.type,
        frame: windowRect(of: view), parent: node.parent, isHidden: node.isHidden)
    }
    let found = NameSearch(among: views).matches(for: name, prefersFields: isFocus)
    if found.count > 1 {
      throw .meaning(NameSearch.ambiguity(of: name, fitting: found, describe: self.name), pointer: pointer)
    }
    guard let view = found.first else {
      throw InputError(.meaning, faults: [unknownView(name, at: pointer, suggests: suggests)])
    }
    return view
  }

  @inline(never)
  private func search(_ name: String, at place: String, isFocus: Bool, faults: inout LayoutFaults) -> ViewIndex? {
    guard faults.hasRoom else { return nil }
    do {
      let suggests = faults.list.count < Self.mostSuggestions
      return try view(labelled: name, isFocus: isFocus, at: faults.pointer + place, suggests: suggests)
    } catch {
      for fault in error.faults { faults.add(fault) }
      return nil
    }
  }

  private func report(unknown id: String, at place: @autoclosure () -> String, to faults: inout LayoutFaults) {
    guard faults.hasRoom else { return }
    faults.add(unknownView(id, at: faults.pointer + place(), suggests: faults.list.count < Self.mostSuggestions))
  }

  /// The JSON pointer to a view, from its layout.
  func path(to view: ViewIndex) -> String {
    let parent = nodes[view].parent
    var sibling = parent.map { $0 + 1 } ?? 0
    var place = 0
    while sibling < view {
      sibling = nodes[sibling].end
      place += 1
    }
    return parent.map { "\(path(to: $0))/children/\(place)" } ?? "/views/\(place)"
  }
}
