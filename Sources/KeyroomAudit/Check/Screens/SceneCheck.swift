import Keyroom
import KeyroomProjects
import KeyroomScenes

/// Judges one scene: the first show on the first appearance, for each field on each screen.
struct SceneCheck {
  /// Why the scene can only be listed: it is other people's, or depends on a file that was not read.
  let doubt: String?
  private let scene: DesignedScene
  private let app: AppBehavior
  private let given: SceneSettings
  private let limits: InputLimits
  private let settings: ViewSettings
  private let managed: ManagedViews
  private let waysOut: WaysOut
  private let screens: [DeviceScreen]

  /// For the questions that are asked about each view, less what they cost in source.
  private static var unitsPerView: Int { 500 }

  private static let keepingPopovers = [
    "adaptivePresentationStyle", "adaptivePresentationStyleForPresentationController",
  ]

  init(_ scene: DesignedScene, app: AppBehavior, given: SceneSettings, limits: InputLimits) throws(InputError) {
    self.scene = scene
    self.app = app
    self.given = given
    self.limits = limits
    settings = ViewSettings(scene)
    managed = ManagedViews(scene, accessoryClasses: app.accessoryClasses)
    waysOut = WaysOut(scene, settings: settings, app: app)
    screens = try scene.screens(in: app, given: given)
    doubt = app.doubt(about: scene.classNames, in: scene.file) ?? Self.doubt(aboutSettingsOf: app.app, given: given)
  }

  private static func doubt(aboutSettingsOf app: App, given: SceneSettings) -> String? {
    // A property list says only how the app is held.
    let file = app.damagedSettings.first { FileKind(path: $0) != .propertyList || given.orientations == nil }
    return file.map { "\(FilePath.name(of: $0)) decides its screens, and could not be read." }
  }

  /// It is `nil` for a scene in which no keyboard ever shows.
  func verdict() throws(InputError) -> SceneVerdict? {
    guard let first = screens.first else { return nil }
    let tree = try ScreenTrial(scene, on: first, handling: .none, changes: settings.changesAtStart(), limits: limits)
      .tree
    try limits.spend(app.index.types.count + tree.nodes.count * Self.unitsPerView)
    let fields = SceneField.all(in: scene, tree: tree, settings: settings, app: app)
    guard !fields.isEmpty else { return nil }

    let handling = try handling()
    let unaided = fields.compactMap { managed.handling(of: $0.ancestry) }
    var coverage = Coverage(
      scene: scene.scene.name, file: scene.file, line: scene.scene.line, status: .checked,
      handling: unaided.count == fields.count ? unaided[0] : handling.kind)
    coverage.alias = scene.scene.alias
    var verdict = SceneVerdict(scene: scene, handling: handling, coverage: coverage, evidence: evidence(of: handling))
    if let doubt {
      verdict.pass(as: .unchecked, doubt)
      return verdict
    }
    if let reason = reasonToPassOver {
      if unaided.count < fields.count { verdict.pass(as: .unchecked, reason) }
      return verdict
    }
    verdict.undismissable = try undismissablePad(among: fields)
    let exposed = fields.filter { managed.handling(of: $0.ancestry) == nil }
    if case .unknown(_, let reason) = handling {
      if !exposed.isEmpty { verdict.pass(as: .handled, reason) }
      return verdict
    }
    verdict.unhandled = exposed.first { isUnhandled($0, handling: handling) }.map {
      ($0, $0.isInCell ? .cell : .searchBar)
    }
    try judge(exposed, into: &verdict)
    return verdict
  }

  private func handling() throws(InputError) -> Handling {
    switch given.handling {
    case .none?: .none
    case let kind?: .unknown(kind, reason: "The configuration says that it has handling.")
    case nil: try Handling(of: scene.controller, scene: scene, app: app)
    }
  }

  /// Why the scene's layout says nothing of the screen, or its code is not known.
  private var reasonToPassOver: String? {
    let isScreen = [.fullScreen, .pageSheet, .formSheet].contains(scene.outline.style)
    guard isScreen, let controller = scene.outline.controllers.first,
      scene.owners.first?.isController != false
        || controller.element != "placeholder"
    else { return "It is no whole screen, so the app's code decides where it goes." }
    if scene.outline.isPopover, Self.keepingPopovers.contains(where: app.index.isMentioned) {
      return "The app may keep it a popover on an iPhone too, and UIKit moves those."
    }
    if let loadView = scene.controller?.methods(["loadView"]).first, loadView.body?.mentions("super") == false,
      loadView.body?.mentions("loadNibNamed") == false
    {
      return "Its code makes its own view at \(loadView.place.brief)."
    }
    if let rival = scene.rivalXib { return "Its code chooses between this xib and \(rival)." }
    guard given.handling == nil, !app.app.sources.isEmpty else { return nil }
    let missing = scene.outline.controllers.compactMap(\.customClass).first {
      app.index.type(named: $0)?.kind != .class
    }
    return missing.map { "The source of \($0) is not among the files that were read." }
  }

  private func undismissablePad(among fields: [SceneField]) throws(InputError) -> SceneVerdict.UndismissablePad? {
    let phones = screens.filter { $0.idiom == .phone }
    // Apart from a bar of its own, what dismisses one field's keyboard dismisses them all.
    guard let phone = phones.first, scene.controller?.foreignSuperclass == nil,
      let field = fields.first(where: { !$0.hasReturnKey && !$0.hasAccessory }), !waysOut.dismisses(field, without: nil)
    else { return nil }
    let changes = settings.changesAtStart(showing: field.revealed)
    var trial = try ScreenTrial(scene, on: phone, handling: .none, changes: changes, limits: limits)
    guard !BarButtons(scene).oneSavesOrLeaves(in: trial.tree) else { return nil }
    var pad = SceneVerdict.UndismissablePad(field: field, screens: phones)
    if case .shown(let screen) = try trial.editing(field) { pad.picture = Snapshot(screen.handled) }
    return pad
  }

  private func isUnhandled(_ field: SceneField, handling: Handling) -> Bool {
    if field.isInCell { return handling.kind == .none }
    let hasList = scene.outline.views.contains { ["tableView", "collectionView"].contains($0.element) }
    // IQKeyboardManager shows the edited field, and leaves a list beside it under the keyboard.
    let searchesList =
      hasList && (field.isSearchBar || scene.outletNames(of: field.view.id).contains { $0.hasWord("search") })
    if case .keyboardManager = handling { return searchesList }
    return searchesList && handling.kind == .none
  }

  private func judge(_ exposed: [SceneField], into verdict: inout SceneVerdict) throws(InputError) {
    var inCode = LayoutInCode(scene, handled: Set(verdict.handling.effects.map(\.place)))
    try inCode.addFollowers(changes: settings.changesAtStart()) { changes throws(InputError) in
      try ScreenTrial(scene, on: screens[0], handling: .none, changes: changes, limits: limits).tree
    }
    var judged: [SceneField] = []
    for field in exposed {
      if field.isInCell {
        verdict.pass(
          as: verdict.handling.kind == .none ? .unchecked : .handled, "The app decides its rows at run time.")
      } else if let line = inCode.line(moving: field.ancestry) {
        verdict.pass(as: .unchecked, "Its code lays it out at \(line.brief).")
      } else {
        judged.append(field)
      }
    }
    var groups: [Set<String>] = []
    for field in judged where !groups.contains(field.revealed) { groups.append(field.revealed) }
    for revealed in groups {
      let form = FormCheck(
        fields: judged.filter { $0.revealed == revealed }, scene: scene, settings: settings, waysOut: waysOut,
        managed: managed,
        layoutInCode: inCode, buttonName: given.primaryButton)
      try form.judge(on: screens, limits: limits, into: &verdict)
    }
    verdict.fields.sort { $0.isWorse(than: $1) }
    verdict.buttons.sort { $0.isWorse(than: $1) }
    verdict.lockOuts.sort { $0.isWorse(than: $1) }
  }

  private func evidence(of handling: Handling) -> [Diagnostic.Evidence] {
    switch handling {
    case .keyroom(let use): return [.init(use.place, "KeyroomUIKit makes room here.")]
    case .keyboardManager:
      return app.keyboardManager.place.map { [.init($0, "IQKeyboardManager shows the edited field alone.")] } ?? []
    case .handlers: return handling.effects.prefix(1).map { .init($0.place, "The handler makes room here.") }
    default:
      return scene.controller.map {
        [.init($0.type.place, "No code of \($0.type.name) makes room when the keyboard shows.")]
      } ?? []
    }
  }
}
