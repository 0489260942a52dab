import Keyroom
import KeyroomCheck
import KeyroomReports

extension Operation {
  package static var rules: Operation {
    Operation(formats: Reporters.rules.map(\.format), parameters: ["rule"]) { call throws(InputError) in
      var rules = Rules.all
      if let id = try call.parameters.text("rule") {
        guard let rule = Rules.named(id) else {
          throw .meaning("\(quoted(id)) is no rule.\(Suggestion.sentence(for: id, among: rules.map { $0.id }))")
        }
        rules = [rule]
      }
      return try Reporters.write(rules, as: call.format, with: Reporters.rules, options: ReportOptions())
    }
  }
}
