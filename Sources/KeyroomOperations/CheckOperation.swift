import Keyroom
import KeyroomAudit
import KeyroomReports
import KeyroomText

extension Operation {
  package static var check: Operation {
    Operation(
      formats: Reporters.check.map(\.format),
      parameters: ["devices", "orientations", "focus", "keep", "failOn", "name", "all", "pictures"]
    ) { call throws(InputError) in
      let settings = try CheckSettings(call.parameters, limits: call.limits)
      let input = try CheckInput(body: Array(call.body), name: call.parameters.text("name"), limits: call.limits)
      var result = try settings.check(input)
      guard result.hasSoundInput else { throw input.refusal(of: result) }
      result.report.notes += call.warnings
      return try settings.write(result, as: call.format)
    }
  }
}

/// A check as its parameters describe it. They override the project's configuration.
package struct CheckSettings: Sendable {
  package var options = CheckOptions()
  package var reportOptions: ReportOptions
  private let failOn: Diagnostic.Severity?

  package init(_ parameters: Parameters, limits: InputLimits) throws(InputError) {
    options.limits = limits
    options.devices = try parameters.choice("devices", ScreenChoice.devicesToCheck)
    options.orientations = try parameters.choice("orientations", ScreenChoice.orientations)
    options.focus = try parameters.text("focus")
    // A label may hold a comma, so this is no list.
    options.keep = parameters.all("keep")
    let threshold: Threshold? = try parameters.word("failOn")
    failOn = threshold.map(\.severity) ?? .error
    reportOptions = ReportOptions(limits: limits)
    reportOptions.showsAll = try parameters.isSet("all")
    reportOptions.embedsPictures = try parameters.isSet("pictures")
  }

  package func check(_ input: CheckInput) throws(InputError) -> CheckResult {
    if input.captures.isEmpty, input.possibleCaptures.isEmpty, options.focus != nil || !options.keep.isEmpty {
      throw Parameters.fault(
        options.focus != nil ? "focus" : "keep", "It names a view in a capture, and none is given.")
    }
    var options = options
    options.configurations = input.configurations
    options.isExcluded = input.isExcluded
    options.captures = input.captures
    options.possibleCaptures = input.possibleCaptures
    return CheckResult(
      try CheckReport(checking: input.files, options: options, known: input.known),
      configurations: input.configurations, named: input.named.union(input.possibleCaptures), failOn: failOn)
  }

  package func write(_ result: CheckResult, as format: OutputFormat) throws(InputError) -> [UInt8] {
    try Reporters.write(result, as: format, with: Reporters.check, options: reportOptions)
  }

  private struct Threshold: SpelledByName {
    let severity: Diagnostic.Severity?

    static let vocabulary = Vocabulary<Self>(
      names: [Diagnostic.Severity.error, .warning, nil].map { ($0?.rawValue ?? "never", Self(severity: $0)) })
  }
}
