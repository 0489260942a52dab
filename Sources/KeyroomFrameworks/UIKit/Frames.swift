import Keyroom
import KeyroomInterpreter
import KeyroomLayout

/// A view's frame, bounds, centre, transform and safe area, and the conversion between views.
enum Frames: Model {
  static let ofFrame: [Length] = [.x, .y, .width, .height]
  private static let readable: Set = ["frame", "bounds", "center", "transform", "safeAreaInsets"]

  static func read(_ name: String, of holder: Value, in run: ScreenRun) throws -> Value? {
    guard readable.contains(name), holder.name != "center", let view = try run.view(holder) else { return nil }
    let get = { run.length($0, of: view) }
    switch name {
    case "frame": return Geometry.rect([get(.x), get(.y) + get(.translation), get(.width), get(.height)])
    case "bounds": return Geometry.rect([Value(0), get(.offset), get(.width), get(.height)])
    case "center": return Geometry.point(get(.x) + get(.width) * 0.5, get(.y) + get(.height) * 0.5)
    case "transform": return Geometry.transform(Value(0), get(.translation))
    default: return Geometry.insets([.safeAreaTop, .safeAreaLeft, .safeAreaBottom, .safeAreaRight].map(get))
    }
  }

  static func write(_ name: String, of holder: Value, to value: Value, in run: ScreenRun) throws -> Bool {
    guard readable.contains(name) || name == "autoresizingMask", let view = try run.view(holder) else { return false }
    var frame = ofFrame.map { run.length($0, of: view) }
    switch name {
    case "frame":
      frame = try Geometry.parts(ofRect: value, in: run)
      frame[1] = frame[1] - run.length(.translation, of: view)
    case "bounds":
      let bounds = try Geometry.parts(ofRect: value, in: run)
      try run.set(.offset, of: view, to: bounds[1])
      frame = (0...1).map { frame[$0] + (frame[$0 + 2] - bounds[$0 + 2]) * 0.5 } + bounds[2...]
    case "center":
      let center = try Geometry.parts(["x", "y"], of: value, in: run)
      frame = (0...1).map { center[$0] - frame[$0 + 2] * 0.5 } + frame[2...]
    case "transform": try run.set(.translation, of: view, to: run.app.member("ty", of: value))
    case "autoresizingMask":
      let parts = ["LeftMargin", "Width", "RightMargin", "TopMargin", "Height", "BottomMargin"]
      run.record(.mask(ResizingMask(parts.map { value.optionNames.contains("flexible" + $0) })), of: view)
    default: break
    }
    try setFrame(frame, of: view, in: run)
    return true
  }

  static func setFrame(_ frame: [Value], of view: ObjectID, in run: ScreenRun) throws {
    let before = run.state.journal.count
    for (length, value) in zip(ofFrame, frame) { try run.set(length, of: view, to: value) }
    guard run.state.journal.count > before else { return }
    run.state.framed.insert(view)
    notePlace(of: view, in: run)
  }

  /// A mask keeps a view's margins to the size that its superview has now.
  static func notePlace(of view: ObjectID, in run: ScreenRun) {
    guard let parent = run.superview(of: view) else { return }
    let lengths = ofFrame.map { run.length($0, of: view) } + [Length.width, .height].map { run.length($0, of: parent) }
    run.record(.frame(lengths.map(\.amount)), of: view)
  }

  static func call(_ call: Invocation, in run: ScreenRun) throws -> Value? {
    switch call.name {
    case "init":
      guard let view = run.object(call.receiver, ofKind: "UIView") else { return nil }
      if let frame = call["frame"] { try setFrame(Geometry.parts(ofRect: frame, in: run), of: view, in: run) }
      return try Controls.call(call, in: run) ?? call.receiver
    case "convert", "convertRect", "convertPoint":
      guard call.arguments.count == 2, let own = run.target(of: call) else { return nil }
      let shift = try origin(of: call[1], in: run) - origin(of: own, in: run)
      return try run.app.distribute(call[0]) { value in
        let distance = call.labels[1]?.hasPrefix("from") == true ? shift : shift * -1
        guard value.recordType != "CGPoint" else {
          return value.setting("y", to: try run.app.member("y", of: value) + distance)
        }
        let rect = try Geometry.parts(ofRect: value, in: run)
        return Geometry.rect([rect[0], rect[1] + distance, rect[2], rect[3]])
      }
    case "setNeedsLayout":
      run.state.needsLayout = true
      return Value.none
    case "layoutIfNeeded", "layoutSubviews":
      if call.superOf == nil, run.state.lastPass != nil || run.state.stage != .loading { try run.layOut() }
      return Value.none
    default: return nil
    }
  }

  /// Where the origin of a view's own coordinates is on the screen. Nil stands for the window.
  private static func origin(of value: Value, in run: ScreenRun) throws -> Value {
    try run.app.distribute(value) { value in
      guard let view = try run.view(value) else { return value.isNil ? Value(0) : run.app.unknown() }
      return run.ancestry(of: view).reduce(Value(0)) { sum, view in
        sum + run.length(.y, of: view) + run.length(.translation, of: view) - run.length(.offset, of: view)
      }
    }
  }
}

extension ScreenRun {
  /// What code has set, or else what the last layout pass gave.
  func length(_ length: Length, of object: ObjectID) -> Value {
    if let stored = self[object, length.slot] { return stored.narrowed(to: app.path) }
    guard let part = state.parts[object] else { return Value(0) }
    let isFixed =
      if case .window = part.origin { true } else { object == state.root || part.isStandIn || part.name != nil }
    let measured = length.quantity(of: object, at: state.lastPass ?? 0)
    switch (length, part.origin) {
    case (.constant, .constraint(let constraint)): return Value(constraint.constant)
    case (.constant, .standIn): return length.quantity(of: object)
    case (.translation, _), (.constant, _), (.additionalSafeArea, _): return Value(0)
    case (.priority, _), (.spacing, _): return app.unknown()
    case (.insetTop, _): return Value(part.design?.template.scroll.contentInset.top ?? 0)
    case (.insetBottom, _): return Value(part.design?.template.scroll.contentInset.bottom ?? 0)
    case (.offset, _) where !isKind(object, of: "UIScrollView"): return Value(0)
    case (.safeAreaTop, .window), (.safeAreaBottom, .window): return measured.marked(.safeArea)
    case (.safeAreaTop, _), (.safeAreaBottom, _): return (state.lastPass == nil ? Value(0) : measured).marked(.safeArea)
    case (.x, _), (.y, _), (.width, _), (.height, _):
      guard state.lastPass == nil, !isFixed else { return measured }
      // Until the first layout pass a view has the frame that Interface Builder saved.
      let frame = part.design?.template.frame ?? .zero
      return Value([frame.x, frame.y, frame.width, frame.height][length.rawValue])
    default: return measured
    }
  }

  func set(_ length: Length, of object: ObjectID, to value: Value) throws {
    let old = self.length(length, of: object)
    guard value.amount != old.amount else { return }
    try set(length.slot, of: object, to: Value(value.amount, from: [value]), old: old)
    // How often a loop of unknown length does it is not known.
    record(.set(length, app.repetition > 0 ? app.unknown().amount : value.amount), of: object, marks: value.marks)
  }
}
