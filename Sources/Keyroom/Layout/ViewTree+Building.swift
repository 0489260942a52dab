extension ViewTree {
  private static var lengthRule: String { "Lengths are finite and under a billion points, and sizes are not negative." }

  /// Validates `layout`. Faults point below `pointer`.
  package init(_ layout: borrowing ScreenLayout, limits: InputLimits, pointer: String = "/layout") throws(InputError) {
    var faults: [InputError.Fault] = []
    self.init(layout, limits: limits, pointer: pointer, faults: &faults)
    guard faults.isEmpty else { throw InputError(.meaning, faults: faults) }
  }

  /// Builds as much of the tree as makes sense, so that later checks can add their faults to these.
  init(_ layout: borrowing ScreenLayout, limits: InputLimits, pointer: String, faults all: inout [InputError.Fault]) {
    self.init(
      screen: layout.screen, windowOnScreen: layout.windowOnScreen, safeArea: layout.safeArea, device: layout.device,
      inNavigationController: layout.inNavigationController, budget: limits.budget)
    var faults = LayoutFaults(below: pointer)
    layout.checkScreen(faults: &faults)
    nodes.reserveCapacity(4)
    add(layout.views, to: nil, depth: 1, limits: limits, faults: &faults)
    unitsPerRect = 1 + depth / Cost.levelsPerUnit
    indexIDs(faults: &faults)
    resolveFocus(of: layout, faults: &faults)
    if !constrained.isEmpty { resolveFollowers(faults: &faults) }
    restScrollViews()
    if !spend(0) { faults.refuse(limits.tooMuchWork) }
    if !faults.list.isEmpty { all += faults.list }
  }

  private mutating func add(
    _ views: [LayoutView], to parent: ViewIndex?, depth: Int, limits: InputLimits, faults: inout LayoutFaults
  ) {
    self.depth = max(self.depth, depth)
    // A view is large. A `let` would copy all of it, where `views[place]` reads only the part that is asked for.
    for place in views.indices {
      if nodes.count >= limits.views { return faults.refuse(limits.tooManyViews) }
      if depth > limits.depth { return faults.refuse(limits.tooDeep) }
      let type = views[place].type
      guard spend(Cost.node + (type.hasContent ? Cost.scrollState : 0)) else {
        return faults.refuse(limits.tooMuchWork)
      }

      let index = nodes.count
      append(viewAt: place, of: views, to: parent)
      if type.hasContent { scrolls.append(ScrollState(views[place], index: index)) }
      settleNames(of: index, limits: limits, faults: &faults)
      if type == .bar && !nodes[index].isHidden { bars.append(index) }
      if let edge = views[place].pinned { pin(index, to: edge, faults: &faults) }
      if views[place].isInputAccessoryView {
        makeAccessory(of: index, faults: &faults)
      } else if let isToGuide = views[place].bottomConstraint?.isToKeyboardLayoutGuide {
        constrained.append(index)
        if isToGuide { followsKeyboardGuide = true }
      }
      if let key = views.unusableKey(at: place) {
        faults.report(nodes[index].frame.explanationOfNegativeSize ?? Self.lengthRule, view: index, in: self, key: key)
      }
      if !views[place].children.isEmpty {
        add(views[place].children, to: index, depth: depth + 1, limits: limits, faults: &faults)
        nodes[index].end = nodes.count
      }
    }
  }

  @inline(__always)
  private mutating func append(viewAt place: Int, of views: [LayoutView], to parent: ViewIndex?) {
    var around = (isHidden: false, isEnabled: true, isUpsideDown: false)
    if let parent { around = (nodes[parent].isHidden, nodes[parent].isEnabled, nodes[parent].isUpsideDown) }
    let (type, accessoryHeight) = (views[place].type, views[place].accessoryHeight)
    nodes.append(
      Node(
        id: views[place].id, label: views[place].label, frame: views[place].frame, caret: views[place].caret?.ifPlaced,
        padding: views[place].padding,
        constraint: views[place].bottomConstraint, tag: views[place].tag, parent: parent, end: nodes.count + 1,
        scroll: type.hasContent ? scrolls.count : nil, accessoryHeight: accessoryHeight, type: type,
        keyboardType: views[place].keyboardType,
        hasInputAccessory: views[place].hasInputAccessory || accessoryHeight > 0,
        isHidden: views[place].isHidden || around.isHidden, isEnabled: views[place].isEnabled && around.isEnabled,
        isUpsideDown: (type.hasContent && views[place].scroll.isInverted) != around.isUpsideDown))
  }

  /// Gives a view with no id its default one, refuses a long id, and cuts a long label short.
  private mutating func settleNames(of view: ViewIndex, limits: InputLimits, faults: inout LayoutFaults) {
    if nodes[view].id.isEmpty {
      nodes[view].id = nodes[view].type.id(number: view + 1)
    } else if nodes[view].id.utf8.count > limits.id {
      faults.report(limits.tooLongID, view: view, in: self, key: "id")
    }
    if let label = nodes[view].label, label.utf8.count > limits.id {
      nodes[view].label = String(Substring(label.unicodeScalars.prefix(limits.id)))
    }
  }

  private mutating func pin(_ view: ViewIndex, to edge: PinnedEdge, faults: inout LayoutFaults) {
    guard let parent = nodes[view].parent, nodes[parent].scroll != nil else {
      let rule = "Only a child of a scroll view can be pinned. Give any other the type bar."
      return faults.report(rule, view: view, in: self, key: "pinned")
    }
    nodes[view].pinned = edge
    if !nodes[view].isHidden { pinned.append(view) }
  }

  private mutating func makeAccessory(of view: ViewIndex, faults: inout LayoutFaults) {
    guard !nodes[view].isHidden else { return }
    guard nodes[view].type == .bar, accessoryBar == nil, scrollView(around: view) == nil else {
      let rule = "The inputAccessoryView is one view of the type bar, outside any scroll view."
      return faults.report(rule, view: view, in: self, key: "inputAccessoryView")
    }
    accessoryBar = view
  }
}

extension ScreenLayout {
  fileprivate func checkScreen(faults: inout LayoutFaults) {
    let whole = Rect(size: screen)
    if whole.isEmpty || !whole.isUsable {
      faults.report("The screen needs a width and a height above 0.", at: "/screen")
    }
    if let window, window.isEmpty || !window.isUsable {
      faults.report("The window needs a width and a height above 0.", at: "/window")
    }
    if !safeArea.isUsable || min(safeArea.top, safeArea.left, safeArea.bottom, safeArea.right) < 0 {
      faults.report("Safe-area insets are finite and never negative.", at: "/safeArea")
    }
  }
}
