import KeyroomInterpreter
import KeyroomSyntax

/// Libraries that show a spinner, a toast or a menu over a view, and leave the view where it is.
enum Overlays: Model {
  private static let types: Set = [
    "MBProgressHUD", "SVProgressHUD", "JGProgressHUD", "PKHUD", "HUD", "ProgressHUD", "KRProgressHUD", "SwiftSpinner",
    "NVActivityIndicatorView", "SwiftMessages", "DropDown",
  ]
  /// What Toast adds to every view.
  private static let methods: Set = [
    "makeToast", "makeToastActivity", "hideToast", "hideToastActivity", "hideAllToasts",
  ]

  static func isOwnSource(_ file: SourceFile) -> Bool {
    file.isNamed(like: "MBProgressHUD") || file.isNamed(like: "SVProgressHUD")
  }

  private static func isOwn(_ value: Value?) -> Bool {
    [value?.unknown?.root, value?.unknown?.type?.name, value?.name].contains { $0.map(types.contains) == true }
  }

  static func write(_ name: String, of holder: Value, to value: Value, in run: ScreenRun) -> Bool {
    isOwn(holder) && value.functions.isEmpty
  }

  static func call(_ call: Invocation, in run: ScreenRun) -> Value? {
    guard isOwn(call.receiver) || methods.contains(call.name) || types.contains(call.name) else { return nil }
    for function in call.arguments.flatMap(\.functions) { run.schedule(function, if: run.app.unknownCondition()) }
    return run.app.unknown(named: "HUD", type: TypeName("HUD"))
  }
}
