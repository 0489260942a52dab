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
  package internal(set) var scenes: [String: CheckOptions.SceneSettings] = [:]
  var rules: [String: RuleSetting] = [:]

  package init() {}

  /// A scene that was renamed or misspelt would otherwise lose its settings unnoticed.
  func warnings(about report: CheckReport) -> [Warning] {
    guard report.pictures.isEmpty else { return [] }
    let missing = Set(scenes.keys).subtracting(report.coverage.map(\.scene))
    return missing.sorted().prefix(InputLimits.mostFaults).map {
      Warning(.idleSetting, "\(Self.fileName) names the scene \(quoted($0)), which is not among those checked.")
    }
  }
}
