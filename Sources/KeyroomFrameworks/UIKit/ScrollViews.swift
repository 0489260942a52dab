import KeyroomInterpreter

/// A scroll view's insets, offset and content size, and the calls that scroll it.
enum ScrollViews: Model {
  private static let names: Set = [
    "contentInset", "adjustedContentInset", "contentOffset", "contentSize", "isScrollEnabled", "scrollEnabled",
    "contentInsetAdjustmentBehavior", "keyboardDismissMode",
  ]

  static func read(_ name: String, of holder: Value, in run: ScreenRun) throws -> Value? {
    guard names.contains(name), let view = try run.view(holder, ofKind: "UIScrollView") else { return nil }
    let get = { run.length($0, of: view) }
    switch name {
    case "contentInset": return Geometry.insets([get(.insetTop), Value(0), get(.insetBottom), Value(0)])
    case "adjustedContentInset":
      let (top, bottom) = (get(.insetTop) + get(.systemInsetTop), get(.insetBottom) + get(.systemInsetBottom))
      return Geometry.insets([top, Value(0), bottom.marked(.safeArea), Value(0)])
    case "contentOffset": return Geometry.point(Value(0), get(.offset))
    case "contentSize": return Geometry.size(get(.width), get(.contentHeight))
    default: return run.app.unknown()
    }
  }

  static func write(_ name: String, of holder: Value, to value: Value, in run: ScreenRun) throws -> Bool {
    guard names.contains(name), let view = try run.view(holder, ofKind: "UIScrollView") else { return false }
    func take(_ part: String, as length: Length) throws {
      try run.set(length, of: view, to: run.app.member(part, of: value))
    }
    switch name {
    case "contentInset":
      try take("top", as: .insetTop)
      try take("bottom", as: .insetBottom)
    case "contentOffset": try take("y", as: .offset)
    case "contentSize": try take("height", as: .contentHeight)
    case "keyboardDismissMode": try run.set(name, of: view, to: value)
    case "contentInsetAdjustmentBehavior":
      try run.setFlag(
        .adjustsInsets, of: view, to: run.app.equality(value, Value(symbol: "never")).negated, default: true)
    default: try run.setFlag(.isScrollEnabled, of: view, to: run.app.truth(of: value), default: true)
    }
    return true
  }

  static func call(_ call: Invocation, in run: ScreenRun) throws -> Value? {
    switch call.name {
    case "setContentOffset":
      return try run.target(of: call).map { try write("contentOffset", of: $0, to: call[0], in: run) } == true
        ? Value.none : nil
    case "scrollRectToVisible", "scrollRangeToVisible", "scrollToRow", "scrollToRowAtIndexPath", "scrollToItem",
      "scrollToItemAtIndexPath":
      if run.state.stage.isReacting { run.state.scrollsToShow = true }
      return Value.none
    default: return nil
    }
  }
}
