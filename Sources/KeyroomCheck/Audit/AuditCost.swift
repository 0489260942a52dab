/// What an audit spends from a request's budget beside the engine's own work, in units of about 20 ns or 4 bytes kept.
enum AuditCost {
  /// Looking up what the scene says of one view, and whether it is a field or a button.
  static var view: Int { 10 }
  /// Finding the keyboard of one field.
  static var field: Int { 100 }
  /// Keeping one finding, and sorting and grouping it for a report.
  static var finding: Int { 200 }
  /// Putting one adjustment of a fix into words, and keeping both.
  static var adjustment: Int { 200 }
}
