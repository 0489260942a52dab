/// What a tap, a key or a change of focus comes to.
enum Effect {
  case nothing
  case focus(ViewIndex)
  case dismiss
  case press(ViewIndex)

  var action: ReplayStep.Action {
    switch self {
    case .nothing: .none
    case .focus: .focus
    case .dismiss: .dismiss
    case .press: .press
    }
  }

  var button: ViewIndex? {
    if case .press(let button) = self { button } else { nil }
  }
}

extension AdjustedScreen {
  func effect(ofFocusing id: String?) throws(InputError) -> Effect {
    guard let id else { return dismissal }
    if let view = tree.index(of: id) { return .focus(view) }
    return .focus(try tree.view(labelled: id, isFocus: true, at: "/focus"))
  }

  /// Hit-tests the adjusted screen. Plain views and labels let a tap through, and bars do not.
  func effect(ofTapAt point: Point) throws(InputError) -> Effect {
    guard point.isUsable else { throw .meaning("The tap's place must be finite.", pointer: "/tap") }
    let isOnAccessory = tree.accessoryBar.map { tree.windowRect(of: $0).contains(point) } == true
    if keyboard.state != .hidden && keyboard.frame.contains(point) && !isOnAccessory { return .nothing }

    func isHit(_ view: ViewIndex) -> Bool {
      !tree.nodes[view].isHidden && tree.spend(onRects: tree.rectsPerClip)
        && tree.clip(tree.windowRect(of: view), of: view).contains(point)
    }
    let bar = tree.bars.last(where: isHit)
    let control = tree.nodes.indices.last { view in
      tree.nodes[view].type.isControl && tree.nodes[view].isEnabled && isHit(view)
        && bar.map { tree.areRelated($0, view) } != false
    }
    guard let control else { return isOnAccessory ? .nothing : dismissal }
    return tree.nodes[control].type == .button ? .press(control) : .focus(control)
  }

  func effect(of key: ReplayEvent.Key, order: FocusOrder) -> Effect {
    guard let focus = tree.focus, key != .done else { return key == .done ? dismissal : .nothing }
    let neighbour = order.field(key == .previous ? -1 : 1, from: focus).map(Effect.focus)
    guard key == .return else { return neighbour ?? .nothing }
    if tree.nodes[focus].type == .textView { return .nothing }
    return focus == order.fields.last ? .dismiss : neighbour ?? .dismiss
  }

  private var dismissal: Effect { tree.focus == nil && keyboard.state == .hidden ? .nothing : .dismiss }
}
