extension Expr {
  /// Visits this expression and then each one inside it, those in patterns and closures too.
  package func walk(_ visit: (Expr) throws -> Void) rethrows {
    try visit(self)
    switch kind {
    case .name, .number, .string, .selector, .keyPath, .member(nil, _): break
    case .member(let inner?, _), .prefix(_, let inner), .postfix(_, let inner), .cast(let inner, _, _):
      try inner.walk(visit)
    case .call(let call):
      try call.callee.walk(visit)
      for argument in call.arguments { try argument.value.walk(visit) }
    case .index(let base, let arguments):
      try base.walk(visit)
      for argument in arguments { try argument.value.walk(visit) }
    case .binary(_, let left, let right), .assignment(_, let left, let right):
      try left.walk(visit)
      try right.walk(visit)
    case .ternary(let condition, let yes, let no): for part in [condition, yes, no] { try part.walk(visit) }
    case .matches(let pattern, let value):
      try pattern.walk(visit)
      try value.walk(visit)
    case .closure(let closure):
      for capture in closure.captures { try capture.value.walk(visit) }
      try closure.body.walk(visit)
    case .interpolation(let parts), .array(let parts), .unreadable(let parts):
      for part in parts { try part.walk(visit) }
    case .dictionary(let pairs):
      for (key, value) in pairs {
        try key.walk(visit)
        try value.walk(visit)
      }
    case .tuple(let parts): for part in parts { try part.value.walk(visit) }
    case .statements(let body): try body.walk(visit)
    }
  }
}

extension [Statement] {
  /// Visits every expression in source order, those in patterns, closures and local functions too.
  package func walk(_ visit: (Expr) throws -> Void) rethrows {
    for statement in self { try statement.walk(visit) }
  }
}

extension Statement {
  fileprivate func walk(_ visit: (Expr) throws -> Void) rethrows {
    switch kind {
    case .break, .continue, .fallthrough: break
    case .expression(let value): try value.walk(visit)
    case .variable(_, _, let value), .return(let value), .throw(let value): try value?.walk(visit)
    case .function(let method): try method.body?.statements.walk(visit)
    case .branch(let condition, let then, let otherwise, _):
      try condition.walk(visit)
      try then.walk(visit)
      try otherwise.walk(visit)
    case .choice(let subject, let cases):
      try subject.walk(visit)
      for one in cases { try one.walk(visit) }
    case .each(let pattern, let sequence, let filter, let body):
      try pattern.walk(visit)
      try sequence.walk(visit)
      try filter?.walk(visit)
      try body.walk(visit)
    case .loop(let condition, let step, let body, let testsFirst):
      if testsFirst { try condition?.walk(visit) }
      try step.walk(visit)
      try body.walk(visit)
      if !testsFirst { try condition?.walk(visit) }
    case .block(let body, let catches):
      try body.walk(visit)
      for one in catches { try one.walk(visit) }
    case .labelled(_, let inner): try inner.walk(visit)
    case .defer(let body): try body.walk(visit)
    }
  }
}

extension Statement.Case {
  fileprivate func walk(_ visit: (Expr) throws -> Void) rethrows {
    for (pattern, filter) in patterns {
      try pattern.walk(visit)
      try filter?.walk(visit)
    }
    try body.walk(visit)
  }
}

extension Pattern {
  fileprivate func walk(_ visit: (Expr) throws -> Void) rethrows {
    switch self {
    case .anything, .variable: break
    case .tuple(let parts), .enumCase(_, let parts): for part in parts { try part.walk(visit) }
    case .some(let inner), .typed(let inner, _): try inner.walk(visit)
    case .value(let value): try value.walk(visit)
    }
  }
}
