import KeyroomInterpreter

/// SnapKit and Masonry. Their constraints are not worked out, so the view that they place is in doubt. The views that
/// it is placed against are not.
enum ConstraintLibraries: Model {
  private static let calls = Set(
    ["make", "remake", "update"].flatMap { verb in ["", "snp_", "mas_"].map { "\($0)\(verb)Constraints" } })

  static func call(_ call: Invocation, in run: ScreenRun) throws -> Value? {
    guard calls.contains(call.name), let block = call.arguments.first, block.isFunction else { return nil }
    run.handOver(run.target(of: call).map { [$0] } ?? [])
    let outer = run.state.sparesViews
    run.state.sparesViews = true
    defer { run.state.sparesViews = outer }
    // It may still use the keyboard's height or its layout guide.
    return try run.app.apply(block, to: [run.app.unknown()])
  }
}
