import Keyroom

/// What a project's `.keyroom.json` says.
package struct Configuration: Sendable {
  /// What a project makes of one rule.
  enum RuleSetting: Equatable, Sendable {
    case off
    case severity(Diagnostic.Severity)
  }

  package static var fileName: String { ".keyroom.json" }

  /// Relative to the folder of the configuration.
  package internal(set) var exclude = PathPatterns()
  package internal(set) var devices: [Device]?
  package internal(set) var orientations: [Orientation]?
  /// The major version, in place of the project's.
  package internal(set) var deploymentTarget: Int?
  package internal(set) var scenes: [String: SceneSettings] = [:]
  var rules: [String: RuleSetting] = [:]

  package init() {}
}
