import Keyroom
import KeyroomInterpreter
import KeyroomLayout
import KeyroomSyntax

/// The life of a screen, as UIKit drives it.
extension ScreenRun {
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
      for length in Frames.ofFrame { self[view, length.slot] = nil }
    }
    state.framed = []
  }
}
