import KeyroomSyntax

/// `switch` and `catch`.
extension Interpreter {
  func choose(_ subject: Value, among cases: [Statement.Case], label: String?, yieldsValue: Bool) throws {
    try leavable(label: label, by: [.break]) { try run(cases, on: subject, yieldsValue: yieldsValue) }
  }

  /// Any call may throw. That is taken to happen before the body has done anything.
  func attempt(_ body: [Statement], catching catches: [Statement.Case]) throws {
    guard !catches.isEmpty else { return try run(body) }
    let (before, fails) = (path, unknownCondition())
    path = try both(before, fails.negated)
    let thrown = try collecting([.throw]) { try run(body) }
    let (after, outer, error) = (path, context.variables, unknown())
    defer { context.variables = outer }
    path = try any(both(before, fails), thrown)
    if context.isSwift { try declare("error", as: error) }
    try run(catches, on: error, yieldsValue: false)
    path = try any(after, path)
  }

  private func run(_ cases: [Statement.Case], on subject: Value, yieldsValue: Bool) throws {
    let outer = context.variables
    defer { context.variables = outer }
    var (unmatched, falling, after) = (path, Condition.never, Condition.never)
    // Every test comes first, since C's `default` may stand before other cases.
    var entries: [(path: Condition, scope: Scope)] = []
    for (place, arm) in cases.enumerated() {
      try spend(12)
      (path, context.variables) = (unmatched, outer)
      let fits = unmatched == .never ? .never : try match(subject, with: arm)
      // Swift's cases leave nothing out.
      let taken = context.isSwift && place == cases.count - 1 ? .always : fits
      entries.append((try both(unmatched, taken), context.variables))
      unmatched = try both(unmatched, taken.negated)
    }
    if let fallback = cases.firstIndex(where: \.patterns.isEmpty) {
      (entries[fallback].path, unmatched) = (try any(entries[fallback].path, unmatched), .never)
    }
    for (arm, entry) in zip(cases, entries) where entry.path != .never || falling != .never {
      (path, context.variables) = (try any(entry.path, falling), entry.scope)
      try run(arm.body, yieldsValue: yieldsValue)
      if case .fallthrough? = arm.body.last?.kind {
        falling = path
      } else {
        (falling, after) = (.never, try any(after, path))
      }
    }
    path = try any(any(after, falling), unmatched)
  }

  private func match(_ subject: Value, with arm: Statement.Case) throws -> Condition {
    try arm.patterns.reduce(.never) { fits, next in
      let matches = try match(subject, with: next.pattern)
      let passes = try assuming(matches) { try next.where.map { truth(of: try evaluate($0)) } ?? .always }
      return try any(fits, both(matches, passes ?? .never))
    }
  }
}
