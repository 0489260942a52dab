import Keyroom
import KeyroomLayout

/// Audits one scene on one screen: each field, with its own keyboard, against itself and each button.
struct ScreenAuditor {
  private let scene: SceneLayout
  private let options: AuditOptions
  private let tree: ViewTree
  private let facts: SceneFacts
  private let form: FieldsAndButtons

  init(_ scene: SceneLayout, options: AuditOptions) throws(InputError) {
    let tree = try ViewTree(scene.layout, limits: options.limits)
    try options.limits.spend(tree.nodes.count * (AuditCost.view + tree.depth))
    self.scene = scene
    self.options = options
    form = FieldsAndButtons(tree)
    facts = SceneFacts(scene, tree: tree)
    self.tree = Self.withoutLostTops(of: form.fields, in: tree, options: options.adjust)
  }

  func findings() throws(InputError) -> [Finding] {
    let known = Device.named(tree.device, orMatching: tree.screen)
    let device = known?.id ?? "\(tree.screen.width.readable)x\(tree.screen.height.readable)"
    let isOnCurrentPhone = known?.isCurrentPhone == true
    var findings: [Finding] = []
    for field in form.fields {
      try options.limits.spend(AuditCost.field)
      let check = reachabilityCheck(editing: field)
      let estimated = scene.estimated + (check?.screen.keyboard.isEstimated == true ? ["keyboardHeight"] : [])
      for view in [field] + form.buttons.filter({ $0 != field }) {
        let id = tree.nodes[view].id
        var finding = Finding(
          device: device, isOnCurrentPhone: isOnCurrentPhone, orientation: Orientation(of: tree.screen),
          focus: tree.nodes[field].id, view: id, line: scene.lines[id], estimated: estimated)
        finding.isUndismissable = view == field && known?.idiom != .pad && hasNoWayOut(field)
        if let check {
          check.judge(view, into: &finding)
        } else {
          (finding.verdict, finding.note) = (.unknown, "No known device has this screen. Give the keyboard's height.")
        }
        try options.limits.spend(AuditCost.finding + (finding.fix?.adjustments.count ?? 0) * AuditCost.adjustment)
        try options.limits.spend(keeping: finding.fix?.summary.utf8.count ?? 0)
        findings.append(finding)
      }
    }
    return findings
  }

  /// The screen of a finding before and after its fix.
  func transition(for finding: Finding) throws(InputError) -> Transition? {
    guard let view = tree.index(of: finding.view),
      let check = tree.index(of: finding.focus).flatMap(reachabilityCheck(editing:))
    else { return nil }
    var again = finding
    let start = check.covered(view)
    let attempt = check.judge(view, into: &again) ?? StrategyAttempt(.none, on: start)
    return try Transition(
      from: start, to: attempt.end, animation: KeyboardAnimation(KeyboardNotification()), limits: options.limits)
  }

  /// It has the keyboard in the dump, for fields of the type that raised it, and otherwise the catalogue's. It is `nil`
  /// if neither is known.
  private func reachabilityCheck(editing field: ViewIndex) -> ReachabilityCheck? {
    let type = tree.nodes[field].keyboardType
    var notification = KeyboardNotification(name: .willShow, frameEnd: scene.keyboardFrame)
    let isDumpedType = tree.focus.map { tree.nodes[$0].keyboardType == type } ?? true
    if scene.keyboardFrame == nil || !isDumpedType || options.keyboard != KeyboardPreset() {
      notification.preset = options.keyboard
      notification.preset?.type = type
    }
    var editing = tree
    editing.focus = field
    var ignored: [Warning] = []
    guard let keyboard = try? notification.placement(in: editing, options: options.adjust, warnings: &ignored) else {
      return nil
    }
    let screen = AdjustedScreen(editing, keyboard: keyboard, options: options.adjust)
    return ReachabilityCheck(screen: screen, field: field, strategy: options.strategy, facts: facts)
  }

  /// Whether the field shows a number pad, which has no Return key, and nothing in the file dismisses it.
  private func hasNoWayOut(_ field: ViewIndex) -> Bool {
    tree.nodes[field].keyboardType.lacksReturnKey && !tree.nodes[field].hasInputAccessory
      && options.keyboard.accessoryHeight == 0 && !facts.mayDismissKeyboard(around: field)
  }

  /// A tall text view may start a little above the window, where no scrolling shows it. That loss is not the keyboard's
  /// doing, so the view is judged by the rest of it.
  private static func withoutLostTops(of fields: [ViewIndex], in tree: ViewTree, options: AdjustOptions) -> ViewTree {
    var resting = AdjustedScreen(tree, options: options)
    for field in fields where tree.nodes[field].type == .textView && !tree.canTakeInset(field) {
      let lost = -tree.windowRect(of: field).y
      guard lost > tolerance, lost < tree.nodes[field].frame.height / 2, !resting.canReach(field) else { continue }
      resting.tree.nodes[field].frame = tree.nodes[field].frame.inset(by: Insets(top: lost))
    }
    return resting.tree
  }
}
