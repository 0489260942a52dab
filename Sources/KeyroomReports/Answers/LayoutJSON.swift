import Keyroom
import KeyroomLayout
import KeyroomRequests
import KeyroomText

/// The answer of `POST /v1/import`. Each layout can be posted back as it is.
package enum LayoutJSON {
  package static func write(
    _ layouts: [(name: String, scene: SceneLayout)], format: String, warnings: [Warning], limits: InputLimits
  ) throws(InputError) -> [UInt8] {
    try JSONWriter.document(within: limits) { json in
      json.member("format", format)
      json.objects("layouts", layouts) { json, entry in
        json.member("name", entry.name)
        json.object("layout") { json in
          json.members(of: entry.scene.layout)
          for mark in ViewMark.allCases where !entry.scene[keyPath: mark.ids].isEmpty {
            json.member(mark.key, entry.scene[keyPath: mark.ids].sorted())
          }
        }
        if let frame = entry.scene.keyboardFrame {
          json.object("notification") { json in
            json.member("name", KeyboardNotification.Name.didShow.rawValue)
            json.member("frameEnd", frame)
          }
        }
        json.member("estimated", entry.scene.estimated)
      }
      json.array("warnings") { json in
        for warning in warnings { json.object { $0.members(of: warning) } }
        for (name, scene) in layouts {
          for warning in scene.warnings {
            json.object { json in
              json.members(of: warning)
              json.member("scene", name)
            }
          }
        }
      }
    }
  }
}

// Defaults are left out.

extension JSONWriter {
  mutating func members(of layout: ScreenLayout) {
    if let device = layout.device { member("device", device) }
    member("screen", layout.screen, scale: layout.scale)
    if let window = layout.window { member("window", window) }
    member("safeArea", layout.safeArea)
    if layout.inNavigationController { member("inNavigationController", true) }
    if layout.isSolved { member("solved", true) }
    objects("views", layout.views) { $0.members(of: $1) }
    if let focus = layout.focus { member("focus", focus) }
    if !layout.keepVisible.isEmpty { member("keepVisible", layout.keepVisible) }
  }

  private mutating func members(of view: LayoutView) {
    if !view.id.isEmpty { member("id", view.id) }
    member("type", view.type.rawValue)
    if let label = view.label { member("label", label) }
    member("frame", view.frame)
    if view.isHidden { member("hidden", true) }
    if !view.isEnabled { member("enabled", false) }
    if let tag = view.tag { member("tag", tag) }
    if view.keyboardType != .default { member("keyboardType", view.keyboardType.rawValue) }
    if view.hasInputAccessory { member("inputAccessory", true) }
    if view.accessoryHeight > 0 { member("accessoryHeight", view.accessoryHeight) }
    if view.isInputAccessoryView { member("inputAccessoryView", true) }
    if let edge = view.pinned { member("pinned", edge.rawValue) }
    if let caret = view.caret { member("caret", caret) }
    if let padding = view.padding { member("padding", padding) }
    if let constraint = view.bottomConstraint { object("bottomConstraint") { $0.members(of: constraint) } }
    if view.type.hasContent { members(of: view.scroll) }
    if !view.children.isEmpty { objects("children", view.children) { $0.members(of: $1) } }
  }

  private mutating func members(of constraint: BottomConstraint) {
    member("constant", constraint.constant)
    member("to", ConstraintTarget(of: constraint).rawValue)
    member("effect", constraint.effect.rawValue)
    if constraint.isNegated { member("negated", true) }
    if let growth = constraint.maxGrowth { member("maxGrowth", growth) }
    guard let followers = constraint.followers else { return }
    objects("followers", followers) { json, follower in
      json.member("view", follower.view)
      json.member("top", follower.top)
      json.member("bottom", follower.bottom)
      if follower.after > 0 { json.member("after", follower.after) }
    }
  }

  private mutating func members(of scroll: ScrollProperties) {
    if let size = scroll.contentSize { member("contentSize", size) }
    if let offset = scroll.contentOffset { member("contentOffset", offset) }
    if scroll.contentInset != .zero { member("contentInset", scroll.contentInset) }
    if scroll.scrollIndicatorInsets != .zero { member("scrollIndicatorInsets", scroll.scrollIndicatorInsets) }
    if let insets = scroll.adjustedContentInset { member("adjustedContentInset", insets) }
    if scroll.contentInsetAdjustmentBehavior != .automatic {
      member("contentInsetAdjustmentBehavior", scroll.contentInsetAdjustmentBehavior.rawValue)
    }
    if !scroll.automaticallyAdjustsScrollIndicatorInsets { member("automaticallyAdjustsScrollIndicatorInsets", false) }
    if !scroll.isScrollEnabled { member("scrollEnabled", false) }
    if scroll.isPagingEnabled { member("isPagingEnabled", true) }
    if scroll.alwaysBounceVertical { member("alwaysBounceVertical", true) }
    if scroll.isInverted { member("inverted", true) }
  }
}
