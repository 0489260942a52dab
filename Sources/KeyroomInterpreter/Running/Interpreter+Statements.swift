import KeyroomSyntax

extension Interpreter {
  /// Runs a block in a scope of its own. With `yieldsValue`, the last expression that runs is the call's result.
  func run(_ statements: [Statement], yieldsValue: Bool = false) throws {
    let (outer, outerDeferred) = (context.variables, activation.deferred.count)
    defer { context.variables = outer }
    for (place, statement) in statements.enumerated() {
      guard path != .never else { break }
      try step { try execute(statement, yieldsValue: yieldsValue && place == statements.count - 1) }
    }
    while activation.deferred.count > outerDeferred {
      let (deferred, after) = (activation.deferred.removeLast(), path)
      (path, context.variables) = (deferred.condition, deferred.context.variables)
      try run(deferred.body)
      path = after
    }
  }

  private func execute(_ statement: Statement, yieldsValue: Bool, label: String? = nil) throws {
    context.line = statement.line
    switch statement.kind {
    case .expression(let expression):
      let value = try evaluate(expression)
      if activation.built != nil {
        activation.built?.append(Value.Element(value, if: path))
      } else if yieldsValue {
        try leave(with: value)
      }
    case .variable(let pattern, let type, let value):
      _ = try match(conform(value.map(evaluate) ?? blank(type), to: type), with: pattern, type: type)
    case .function(let method):
      // It is declared first, so that it can call itself.
      let address = try declare(method.name, as: .none)
      heap.variables[address.index].value = Value(.function(.local(method, capturedContext())))
    case .branch(let test, let then, let otherwise, let isGuard):
      try branch(on: test, then: then, else: otherwise, isGuard: isGuard, yieldsValue: yieldsValue)
    case .choice(let subject, let cases):
      try choose(evaluate(subject), among: cases, label: label, yieldsValue: yieldsValue)
    case .each(let pattern, let sequence, let filter, let body):
      try loop(over: evaluate(sequence), pattern: pattern, filter: filter, body: body, label: label)
    case .loop(let test, let step, let body, let testsFirst):
      try loop(while: test, step: step, body: body, testsFirst: testsFirst, label: label)
    case .block(let body, let catches):
      let arms = [body] + catches.map(\.body)
      try fork(arms.indices.map { $0 == 0 ? .always : unknownCondition() }.reversed(), arms.reversed())
    case .labelled(let label, let inner):
      try withLoop(label: label, takesBreak: false) { try execute(inner, yieldsValue: false, label: label) }
    case .defer(let body): activation.deferred.append((body, path, context))
    case .return(let value): try leave(with: value.map(evaluate) ?? .none)
    case .throw(let error): try leave(with: unknown(from: error.map { [try evaluate($0)] } ?? []))
    case .break(let label): jump(to: label, isContinue: false)
    case .continue(let label): jump(to: label, isContinue: true)
    // The `switch` sees it at the end of the case.
    case .fallthrough: break
    }
  }

  private func leave(with value: Value) throws {
    if path != .never {
      activation.result = try activation.result.map { try bounded(.choice(path, value, $0)) } ?? value
    }
    path = .never
  }

  /// Ends the present path for good, as `fatalError` does. A crash that is certain is more likely a misreading.
  package func crash() {
    if path != .always, heap.survival.decides(path) != true { heap.survival = heap.survival.and(path.negated) }
  }

  private func branch(on test: Expr, then: [Statement], else otherwise: [Statement], isGuard: Bool, yieldsValue: Bool)
    throws
  {
    let (outer, before) = (context.variables, path)
    let holds = truth(of: try evaluate(test))
    let bound = context.variables
    let (yes, no) = (try both(before, holds), try both(before, holds.negated))
    path = yes
    try run(then, yieldsValue: yieldsValue && !otherwise.isEmpty)
    let afterThen = path
    (path, context.variables) = (no, outer)
    try run(otherwise, yieldsValue: yieldsValue && !isGuard)
    // The `else` of a guard never ends, even where that is by a call that does not return.
    path = isGuard ? afterThen : afterThen == yes && path == no ? before : afterThen.or(path)
    if isGuard { context.variables = bound }
  }

  /// Runs the first arm whose test holds.
  private func fork(_ tests: [Condition], _ arms: [[Statement]]) throws {
    var (rest, after) = (path, Condition.never)
    for (test, arm) in zip(tests, arms) {
      (path, rest) = (try both(rest, test), try both(rest, test.negated))
      try run(arm)
      after = after.or(path)
    }
    path = after
  }

  private func choose(_ subject: Value, among cases: [Statement.Case], label: String?, yieldsValue: Bool) throws {
    try withLoop(label: label, takesBreak: true) {
      var (unmatched, falling, after) = (path, Condition.never, Condition.never)
      for (place, arm) in cases.enumerated() where unmatched != .never || falling != .never {
        let outer = context.variables
        path = unmatched
        var fits = try arm.patterns.reduce(Condition(arm.patterns.isEmpty)) { fits, next in
          let matches = try match(subject, with: next.pattern)
          let passes = try assuming(matches) { try next.where.map { truth(of: try evaluate($0)) } ?? .always }
          return fits.or(try both(matches, passes ?? .never))
        }
        // Swift's cases leave nothing out.
        if context.isSwift, place == cases.count - 1 { fits = .always }
        (path, unmatched) = (try both(unmatched, fits).or(falling), try both(unmatched, fits.negated))
        try run(arm.body, yieldsValue: yieldsValue)
        context.variables = outer
        if case .fallthrough? = arm.body.last?.kind {
          falling = path
        } else {
          (falling, after) = (.never, after.or(path))
        }
      }
      path = after.or(falling).or(unmatched)
    }
  }
}
