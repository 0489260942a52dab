import KeyroomInterpreter

/// Animations and queues: calls that are sure to run their closures, at once or very soon.
enum Scheduling: Model {
  private static let atOnce: Set = [
    "animate", "animateWithDuration", "animateKeyframes", "animateKeyframesWithDuration", "addKeyframe",
    "addKeyframeWithRelativeStartTime", "transition", "transitionWithView", "performWithoutAnimation", "withAnimation",
    "UIViewPropertyAnimator", "runningPropertyAnimator", "addAnimations", "sync", "dispatch_sync", "assumeIsolated",
    "autoreleasepool", "performBatchUpdates",
  ]
  private static let soon: Set = [
    "async", "asyncAfter", "dispatch_async", "dispatch_after", "Task", "addOperation", "addOperationWithBlock",
    "addCompletion",
    "setCompletionBlock",
  ]

  static func call(_ call: Invocation, in run: ScreenRun) throws -> Value? {
    var functions: [Value] { call.arguments.filter(\.isFunction) }
    if call.name.hasSuffix("AnimationOptions") || atOnce.contains(call.name) {
      let options = call["options"] ?? call["rawValue"]
      if options?.marks.contains(.curve) == true {
        run.state.curveAsOptions = run.state.curveAsOptions ?? run.app.place
      }
      // A completion handler is told that the animation finished.
      for function in functions.prefix(1) { try run.app.apply(function, to: []) }
      for function in functions.dropFirst() { run.schedule(function) }
    } else if soon.contains(call.name) {
      for function in functions { run.schedule(function) }
    } else if call.name == "dispatch_once" {
      for function in functions { _ = try run.app.singleton { try run.app.apply(function, to: []) } }
    } else if call.name == "perform" || call.name.hasPrefix("performSelector"), let selector = call[0].name,
      let target = run.target(of: call)
    {
      _ = try run.app.send(selector, to: target, with: [call[1]]) ?? run.app.dispatch(Invocation(selector, on: target))
    } else {
      return nil
    }
    return run.app.unknown()
  }
}
