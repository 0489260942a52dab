import Keyroom
import KeyroomCheck

/// The rules for a terminal. One rule alone is explained.
struct RulesTable: Reporter {
  let format = OutputFormat.table

  func write(_ rules: [any Rule.Type], options: ReportOptions) throws(InputError) -> [UInt8] {
    var text = ReportText(within: options.limits)
    for rule in rules {
      try text.add("\(rule.id) (\(rule.severity.rawValue))")
      try text.add(wrapping: rule.summary, indent: "  ")
      guard rules.count == 1 else { continue }
      for paragraph in [rule.rationale, "Fix: \(rule.fix)"] {
        try text.add()
        try text.add(wrapping: paragraph, indent: "  ")
      }
    }
    if rules.count > 1 { try text.add(["", "keyroom rules RULE explains one."]) }
    return text.bytes
  }
}
