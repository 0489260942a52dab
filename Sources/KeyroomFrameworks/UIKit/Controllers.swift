import KeyroomInterpreter
import KeyroomSyntax

/// View controllers: their views, their bars, and the calls that lead from one to another.
enum Controllers: Model {
  private static let containers = [
    "navigationController": "UINavigationController", "tabBarController": "UITabBarController",
  ]
  private static let goingOn: Set = [
    "performSegue", "performSegueWithIdentifier", "pushViewController", "show", "showViewController",
    "showDetailViewController",
  ]
  private static let leaving: Set = [
    "dismiss", "dismissViewControllerAnimated", "popViewController", "popViewControllerAnimated", "popToViewController",
    "popToRootViewController", "popToRootViewControllerAnimated",
  ]

  /// A controller that no file gives a view makes an empty one.
  static func view(of controller: ObjectID, in run: ScreenRun) throws -> ObjectID {
    if let view = run[controller, "view"]?.objects.first { return view }
    if run.state.singletons.values.contains(controller) { return try run.window }
    let view = try run.app.allocate(
      run.isKind(controller, of: "UITableViewController") ? "UITableView" : "UIView", exists: .always)
    run[controller, "view"] = Value(view)
    if controller == run.subject {
      run[view, "superview"] = Value(try run.window)
      run.state.root = view
    }
    return view
  }

  static func read(_ name: String, of holder: Value, in run: ScreenRun) throws -> Value? {
    // One that passes the question on adds nothing to what the other says.
    if name == "supportedInterfaceOrientations" { return Value(symbol: "all") }
    if name == "shouldAutorotate" { return Value(Condition.always) }
    guard let controller = run.object(holder, ofKind: "UIViewController") else { return nil }
    switch name {
    case "view", "viewIfLoaded": return Value(try view(of: controller, in: run))
    case "tableView" where run.isKind(controller, of: "UITableViewController"),
      "collectionView" where run.isKind(controller, of: "UICollectionViewController"):
      return Value(try view(of: controller, in: run))
    case "isViewLoaded": return Value(Condition.always)
    case "navigationController", "tabBarController":
      return Value(try run.singleton(name, class: containers[name] ?? ""))
    case "navigationBar", "tabBar", "toolbar": return Value(try run.singleton(name, class: "UIView", origin: .bar))
    case "parent", "parentViewController": return run[controller, "parent"] ?? run.app.unknown(named: name)
    case "additionalSafeAreaInsets":
      return Geometry.insets([
        Value(0), Value(0), run.length(.additionalSafeArea, of: try view(of: controller, in: run)), Value(0),
      ])
    default: return nil
    }
  }

  static func write(_ name: String, of holder: Value, to value: Value, in run: ScreenRun) throws -> Bool {
    guard let object = holder.object else { return false }
    if object == run.state.singletons["navigationBar"], name == "isTranslucent" || name == "translucent" {
      try run.setFlag(.extendsUnderTopBar, of: run.window, to: run.app.truth(of: value), default: true)
      return true
    }
    guard run.isKind(object, of: "UIViewController") else { return false }
    switch name {
    case "view":
      // A xib connects the view that is the root already.
      guard let view = try run.view(value), view != run.state.root else { return true }
      run[object, "view"] = Value(view)
      guard object == run.subject else { return true }
      if let designed = run.state.root, run.scene != nil {
        run.record(.doubt, of: designed)
      } else {
        run.state.root = view
      }
    case "additionalSafeAreaInsets":
      try run.set(.additionalSafeArea, of: view(of: object, in: run), to: run.app.member("bottom", of: value))
    case "isNavigationBarHidden", "navigationBarHidden":
      try run.setFlag(.hidesNavigationBar, of: run.window, to: run.app.truth(of: value))
    case "hidesBottomBarWhenPushed" where object == run.subject:
      try run.setFlag(.hidesTabBar, of: run.window, to: run.app.truth(of: value))
    case "edgesForExtendedLayout" where object == run.subject:
      let extends = value.optionNames.contains { $0 == "top" || $0 == "all" }
      try run.setFlag(.extendsUnderTopBar, of: run.window, to: Condition(extends), default: true)
    default: return false
    }
    return true
  }

  static func call(_ call: Invocation, in run: ScreenRun) throws -> Value? {
    guard let target = run.target(of: call) else { return nil }
    let controller = run.object(target, ofKind: "UIViewController")
    if leaving.contains(call.name) || goingOn.contains(call.name),
      controller != nil || (call.name != "show" && call.name != "dismiss")
    {
      if goingOn.contains(call.name) { run.state.hasGoneOn = true } else { run.state.hasLeft = true }
      run.state.deeds.insert(call.name)
      return Value.none
    }
    guard controller != nil else { return nil }
    switch call.name {
    case "setNavigationBarHidden":
      return try write("isNavigationBarHidden", of: target, to: call[0], in: run) ? Value.none : nil
    case "viewWillAppear": return Value.none
    case "init": return target
    default: return nil
    }
  }
}
