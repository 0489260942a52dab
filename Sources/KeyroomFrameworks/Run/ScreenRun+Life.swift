import Keyroom
import KeyroomInterpreter
import KeyroomLayout
import KeyroomSyntax

/// The life of a screen, as UIKit drives it.
extension ScreenRun {
  /// A callback may hand out another. This many generations of them run.
  private static var generations: Int { 3 }

  /// What one call that may or may not happen can spend: about 2,000 steps. A longer one has done what it has by then.
  static var unitsPerErrand: Int { 80_000 }

  /// With no layout to judge, what may happen during set-up matters only if it adds the first keyboard observer.
  private var mindsWhatMayHappen: Bool {
    guard scene?.outline.isScreen != true || fields.isEmpty, state.stage < .editing else { return true }
    let files = subject.map { app.heap[$0].type.ownLineage.flatMap(\.declarations).map(\.place.file) } ?? []
    return !state.observers.contains { $0.notice != nil } && files.contains(where: setting.observingFiles.contains)
  }

  /// Loads a scene, and brings it to its first appearance.
  package func start(_ scene: any ResizableScene) throws {
    self.scene = scene
    let loaded = try instantiate(scene.outline, as: nil)
    state.root = scene.outline.views.first.flatMap { loaded.views[$0.id] }
    subject = loaded.controllers.first ?? state.root
    if let root = state.root { self[root, "superview"] = Value(try window) }
    try connect(loaded)
    try appearFirst()
  }

  /// The same for a class that has no scene, whose outlets are unknown. It need not be a controller.
  package func start(_ type: SourceType) throws {
    let object = try app.allocate(type.name)
    subject = object
    state.owners = [object]
    app.heap[object].past = .configured
    if app.heap[object].interest == .none { app.heap[object].interest = .own }
    if isKind(object, of: "UIView") { state.root = object }
    try initialise(object, fromFile: false)
    for property in type.properties where property.isOutlet && property.didSet != nil {
      try app.write(property.name, of: Value(object), to: app.unknown(named: property.name))
    }
    try app.send("awakeFromNib", to: Value(object), with: [])
    if type.kind == .struct { try SwiftUIViews.runBody(of: Value(object), in: self) }
    try appearFirst()
  }

  /// Runs one method on an object of which nothing is known.
  func runAlone(_ method: Method) throws {
    let receiver = method.owner.map { method.isStatic ? Value(.type($0)) : app.unknown(type: TypeName($0)) }
    // Being given the window makes the call one of interest, which is followed to its end.
    try app.invoke(method, on: receiver, with: method.parameters.map { _ in app.unknown() } + [Value(try window)])
    try runCallbacks()
  }

  package var controllers: [ObjectID] { state.owners.filter { isKind($0, of: "UIViewController") } }

  private func appearFirst() throws {
    for controller in controllers.reversed() {
      try app.send("loadView", to: Value(controller), with: [])
      if controller == subject, state.root == nil { state.root = try Controllers.view(of: controller, in: self) }
      try app.send("viewDidLoad", to: Value(controller), with: [])
    }
    for name in ["didMoveToSuperview", "didMoveToWindow", "updateConstraints"] { try send(name, to: customViews) }
    try send("updateViewConstraints", to: controllers)
    try appear()
    state.stage = .elsewhere
    try runCallbacks()
    try runMethodsThatOthersCall()
    try startSharedHelpers()
    try addObserversOfLaterEvents()
    try runCallbacks()
    try layOut()
  }

  package func appear() throws {
    state.stage = .appearing
    try send("viewWillAppear", to: controllers, with: [Value(.always)])
    try send("viewIsAppearing", to: controllers, with: [Value(.always)])
    try layOut()
    try send("viewDidAppear", to: controllers, with: [Value(.always)])
  }

  package func disappear() throws {
    state.stage = .disappearing
    for name in ["viewWillDisappear", "viewDidDisappear"] { try send(name, to: controllers, with: [Value(.always)]) }
  }

  package func free() throws {
    state.stage = .freeing
    for owner in state.owners {
      let type = app.heap[owner].type
      for method in type.methods(named: "deinit") + type.methods(named: "dealloc") {
        try app.invoke(method, on: Value(owner), with: [])
      }
    }
  }

  /// The views that have a class of the app's, however they were made.
  var customViews: [ObjectID] {
    state.parts.keys.filter { isKind($0, of: "UIView") && !app.heap[$0].type.ownLineage.isEmpty }.sorted()
  }

  func send(_ name: String, to objects: [ObjectID], with arguments: [Value] = []) throws {
    for object in objects {
      try app.assuming(app.heap[object].birth) { try app.send(name, to: Value(object), with: arguments) }
    }
  }

  /// A layout pass, if anything has changed since the last. Frames are measured afresh after it.
  func layOut() throws {
    guard !state.isLayingOut, state.lastPass != state.journal.count || state.needsLayout, let root = state.root else {
      return
    }
    let isFirst = state.lastPass == nil
    state.isLayingOut = true
    defer { (state.isLayingOut, state.needsLayout) = (false, false) }
    if isFirst { try send("viewSafeAreaInsetsDidChange", to: controllers) }
    try send("viewWillLayoutSubviews", to: controllers)
    notePass(root)
    if isFirst { try send("layoutSubviews", to: customViews) }
    try send("viewDidLayoutSubviews", to: controllers)
    notePass(root)
  }

  private func notePass(_ root: ObjectID) {
    guard state.lastPass != state.journal.count else { return }
    record(.layoutPass, of: root)
    state.lastPass = state.journal.count
    for view in state.framed {
      for length in Frames.ofFrame { self[view, "\(length)"] = nil }
    }
    state.framed = []
  }

  /// Gives the closures that wait their turn.
  func runCallbacks() throws {
    for _ in 0..<Self.generations {
      let waiting = state.callbacks[state.callbacksRun...]
      guard !waiting.isEmpty else { return }
      let mindsOthers = mindsWhatMayHappen
      state.callbacksRun = state.callbacks.count
      for (function, condition, isSure) in waiting where isSure || mindsOthers {
        let call = { _ = try self.app.assuming(condition) { try self.app.apply(function, to: []) } }
        if isSure { try call() } else { try app.errand(of: Self.unitsPerErrand, call) }
      }
    }
    state.callbacksRun = state.callbacks.count
  }

  /// A presenter, a parent or a delegate's owner may call these at any time, or never.
  private func runMethodsThatOthersCall() throws {
    guard let subject else { return }
    let (isController, mindsOthers) = (
      isKind(subject, of: "UIViewController"), mindsWhatMayHappen || scene == nil && state.root == nil
    )
    guard mindsOthers || !isController else { return }
    for entry in try entryPoints(of: app.heap[subject].type) where !hasRun(entry.method) {
      // A helper is there to be started.
      let isSure = !isController && entry.method.body?.namesKeyboardNotice == true
      guard isSure || (entry.isCalledFromOutside && mindsOthers) else { continue }
      try app.errand(of: Self.unitsPerErrand) {
        try app.assuming(isSure ? .always : app.at(entry.method.place, app.unknownCondition)) {
          try app.invoke(entry.method, on: Value(subject), with: [])
        }
      }
    }
  }

  /// Code that has not run, such as a button's action, may add the screen's observers before a field is tapped.
  private func addObserversOfLaterEvents() throws {
    guard let subject, !state.observers.contains(where: { $0.notice != nil }) else { return }
    let type = app.heap[subject].type
    let uncalled = Set(
      try entryPoints(of: type).filter { !$0.method.modifiers.contains("IBAction") }.map(\.method.name))
    for method in type.ownLineage.flatMap(\.methods) where !hasRun(method) && method.body?.addsKeyboardObserver == true
    {
      // What only a skipped life method would call is not added at all.
      let callers = type.ownLineage.flatMap(\.methods).filter {
        $0.body?.mentions(method.name) == true && !Self.lifeMethods.contains($0.name)
      }
      guard !uncalled.contains(method.name), !Self.lifeMethods.contains(method.name), !method.isInitialiser,
        method.modifiers.contains("IBAction") || callers.contains(where: { !hasRun($0) })
      else { continue }
      try app.assuming(app.at(method.place, app.unknownCondition)) {
        try app.invoke(method, on: Value(subject), with: [])
      }
    }
  }

  /// A singleton that observes the keyboard was started before this screen came to it.
  private func startSharedHelpers() throws {
    for object in app.heap.objectIDs where app.heap[object].past == .any && object != state.singletons["delegate"] {
      guard !state.observers.contains(where: { $0.owner == object }) else { continue }
      let methods = app.heap[object].type.ownLineage.flatMap(\.methods)
      try app.spend(methods.count * 4)
      let start = methods.first { !$0.isStatic && !hasRun($0) && $0.body?.addsKeyboardObserver == true }
      if let start { try app.invoke(start, on: Value(object), with: []) }
    }
  }

  package func hasRun(_ method: Method) -> Bool {
    method.body.map { app.heap.bodiesRun.contains(ObjectIdentifier($0)) } ?? false
  }
}
