import Keyroom

/// The fields of a screen, and the buttons that go with them.
struct FieldsAndButtons {
  let fields: [ViewIndex]
  let buttons: [ViewIndex]

  /// A layout's own `keepVisible` names the buttons. Otherwise ``FormButtons`` does.
  init(_ tree: ViewTree) {
    fields = FocusOrder(tree, options: NavigationOptions()).fields
    guard tree.keepVisible.isEmpty else {
      buttons = tree.keepVisible
      return
    }
    let views = tree.nodes.map {
      FormButtons.View(type: $0.type, parent: $0.parent, isShown: !$0.isHidden && !$0.frame.isEmpty)
    }
    buttons = FormButtons(among: views, fields: fields, frame: tree.windowRect(of:)).inForm
  }
}
