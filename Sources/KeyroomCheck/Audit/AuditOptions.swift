import Keyroom

/// What an audit asks.
package struct AuditOptions: Sendable {
  /// `nil` is one model of every screen class.
  package var devices: [Device]?
  /// `nil` is both.
  package var orientations: [Orientation]?
  /// What the app is taken to do. `auto` asks whether any strategy would do, and `none` about an app that does nothing.
  package var strategy = Strategy.auto
  package var keyboard = KeyboardPreset()
  package var adjust = AdjustOptions()
  package var limits = InputLimits()

  package init() {}

  var screens: [DeviceScreen] {
    (devices ?? Device.representatives).flatMap { device in (orientations ?? Orientation.allCases).map(device.screen) }
  }
}
