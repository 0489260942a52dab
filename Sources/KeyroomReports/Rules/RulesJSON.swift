import Keyroom
import KeyroomCheck
import KeyroomText

/// The rules for a program.
struct RulesJSON: Reporter {
  let format = OutputFormat.json

  func write(_ rules: [any Rule.Type], options: ReportOptions) -> [UInt8] {
    JSONWriter.document { json in
      json.objects("rules", rules) { json, rule in
        json.member("id", rule.id)
        json.member("severity", rule.severity.rawValue)
        json.member("summary", rule.summary)
        json.member("rationale", rule.rationale)
        json.member("fix", rule.fix)
      }
    }
  }
}
