import Foundation
import Keyroom

/// What a session gave its replay, which can be written as a request for `POST /v1/replay`.
///
/// The service's own JSON writer would bring its XML parser into an app, so this one uses Foundation.
struct Recording {
  /// A long conversation must not fill the memory. The events up to here still replay.
  static var mostEvents: Int { 1000 }

  let layout: ScreenLayout
  let strategy: Strategy
  let options: AdjustOptions
  private(set) var events: [ReplayEvent] = []

  init(layout: ScreenLayout, strategy: Strategy, options: AdjustOptions) {
    self.layout = layout
    self.strategy = strategy
    self.options = options
  }

  mutating func append(_ event: ReplayEvent) {
    if events.count < Self.mostEvents { events.append(event) }
  }

  var json: String? {
    let request = object([
      "layout": layout.json, "strategy": strategy.name, "options": options.json, "events": events.map(\.json),
    ])
    // Writing anything else raises an exception that Swift cannot catch.
    guard JSONSerialization.isValidJSONObject(request) else { return nil }
    let data = try? JSONSerialization.data(withJSONObject: request, options: [.sortedKeys])
    return data.map { String(decoding: $0, as: UTF8.self) }
  }
}

private typealias Object = [String: Any]

/// Leaves out the members that are `nil`.
private func object(_ members: [String: Any?]) -> Object {
  members.compactMapValues { $0 }
}

extension AdjustOptions {
  fileprivate var json: Object {
    object(["padding": padding, "target": target, "chat": chat?.rawValue, "restoreOffset": restoresOffset])
  }
}

extension ReplayEvent {
  fileprivate var json: Object {
    switch kind {
    case .notification(let notification): ["notification": notification.json]
    case .layout(let layout): ["layout": layout.json]
    case .scroll(let view, let x, let y): ["scroll": object(["view": view, "x": x, "y": y])]
    case .drag(let top): ["drag": ["keyboardTop": top]]
    case .focus(let id): ["focus": id.map { $0 as Any } ?? NSNull()]
    case .caret(let rect): ["caret": rect.json]
    case .tap(let point): ["tap": point.json]
    case .key(let key): ["key": key.rawValue]
    }
  }
}

extension KeyboardNotification {
  /// JSON has no infinity. An all-zero frame means the same to the engine: it says nothing of the keyboard's place.
  fileprivate var json: Object {
    object([
      "name": name?.rawValue, "frameEnd": frameEnd.map { $0.isFinite ? $0 : .zero }?.json, "duration": duration,
      "curve": curve, "isLocal": isLocal,
    ])
  }
}

extension ScreenLayout {
  fileprivate var json: Object {
    object([
      "screen": object(["width": screen.width, "height": screen.height, "scale": scale]), "window": window?.json,
      "safeArea": safeArea.json, "inNavigationController": inNavigationController, "views": views.map(\.json),
      "focus": focus, "keepVisible": keepVisible,
    ])
  }
}

extension LayoutView {
  fileprivate var json: Object {
    var members = object([
      "id": id, "type": type.rawValue, "frame": frame.json, "tag": tag, "caret": caret?.json,
      "bottomConstraint": bottomConstraint?.json,
    ])
    if !isEnabled { members["enabled"] = false }
    if isInputAccessoryView { members["inputAccessoryView"] = true }
    if keyboardType != .default { members["keyboardType"] = keyboardType.rawValue }
    if !children.isEmpty { members["children"] = children.map(\.json) }
    return type.hasContent ? members.merging(scroll.json) { first, _ in first } : members
  }
}

extension ScrollProperties {
  fileprivate var json: Object {
    object([
      "contentSize": contentSize?.json, "contentOffset": contentOffset?.json, "contentInset": contentInset.json,
      "scrollIndicatorInsets": scrollIndicatorInsets.json, "adjustedContentInset": adjustedContentInset?.json,
      "contentInsetAdjustmentBehavior": contentInsetAdjustmentBehavior.rawValue,
      "automaticallyAdjustsScrollIndicatorInsets": automaticallyAdjustsScrollIndicatorInsets,
      "scrollEnabled": isScrollEnabled, "alwaysBounceVertical": alwaysBounceVertical, "inverted": isInverted,
      "isPagingEnabled": isPagingEnabled,
    ])
  }
}

extension BottomConstraint {
  fileprivate var json: Object {
    object([
      "constant": constant, "to": anchor.rawValue, "effect": effect.rawValue, "negated": isNegated,
      "followers": followers?.map { object(["view": $0.view, "top": $0.top, "bottom": $0.bottom]) },
    ])
  }
}

extension Rect {
  fileprivate var json: Object { ["x": x, "y": y, "width": width, "height": height] }
}

extension Point {
  fileprivate var json: Object { ["x": x, "y": y] }
}

extension Size {
  fileprivate var json: Object { ["width": width, "height": height] }
}

extension Insets {
  fileprivate var json: Object { ["top": top, "left": left, "bottom": bottom, "right": right] }
}
