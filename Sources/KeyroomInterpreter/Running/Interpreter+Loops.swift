import KeyroomSyntax

extension Interpreter {
  /// A statement that `break` or `continue` can leave, with the paths that have done so.
  struct Loop {
    let label: String?
    let takesBreak: Bool
    let takesContinue: Bool
    var broken = Condition.never
    var continued = Condition.never
  }

  /// A loop goes round this often while it is undecided whether it has ended. After that its length is unknown.
  private static var undecidedRounds: Int { 1 }

  func withLoop(label: String?, takesBreak: Bool, takesContinue: Bool = false, _ work: () throws -> Void) throws {
    activation.loops.append(Loop(label: label, takesBreak: takesBreak, takesContinue: takesContinue))
    try work()
    path = path.or(activation.loops.removeLast().broken)
  }

  func jump(to label: String?, isContinue: Bool) {
    let target = activation.loops.lastIndex { loop in
      (label == nil || loop.label == label) && (isContinue ? loop.takesContinue : loop.takesBreak || label != nil)
    }
    guard let target else { return }
    if isContinue {
      activation.loops[target].continued = activation.loops[target].continued.or(path)
    } else {
      activation.loops[target].broken = activation.loops[target].broken.or(path)
    }
    path = .never
  }

  /// Runs the body where `test` holds, and goes on from there and from where it does not.
  private func round(of body: [Statement], if test: Condition) throws {
    let before = path
    let entered = try both(before, test)
    path = entered
    try run(body)
    let innermost = activation.loops.count - 1
    path = path.or(activation.loops[innermost].continued)
    activation.loops[innermost].continued = .never
    path = path == entered ? before : path.or(try both(before, test.negated))
  }

  func loop(over sequence: Value, pattern: Pattern, filter: Expr?, body: [Statement], label: String?) throws {
    try withLoop(label: label, takesBreak: true, takesContinue: true) {
      try forEachElement(of: sequence) { element in
        let outer = context.variables
        defer { context.variables = outer }
        let fits = try both(element.isPresent, match(element.value, with: pattern))
        let passes = try assuming(fits) { try filter.map { truth(of: try evaluate($0)) } ?? .always }
        try round(of: body, if: both(fits, passes ?? .never))
      }
    }
  }

  func loop(while test: Expr?, step: [Statement], body: [Statement], testsFirst: Bool, label: String?) throws {
    try withLoop(label: label, takesBreak: true, takesContinue: true) {
      if !testsFirst { try round(of: body, if: .always) }
      var (ended, undecided) = (Condition.never, 0)
      while path != .never, undecided <= Self.undecidedRounds {
        let (outer, before) = (context.variables, path)
        let holds = try self.step { try test.map { truth(of: try evaluate($0)) } ?? .always }
        let isOpen = before.decides(holds) == nil || undecided > 0
        (ended, path) = (ended.or(try both(before, holds.negated)), try both(before, holds))
        try repeating(isOpen) {
          try round(of: body, if: .always)
          try run(step)
        }
        context.variables = outer
        if path != before { undecided += isOpen ? 2 : 1 }
      }
      path = path.or(ended)
    }
  }

  /// Visits each element. A sequence that is not known has one, which may be absent and stands for any number.
  package func forEachElement(of sequence: Value, _ visit: (Value.Element) throws -> Void) throws {
    for option in sequence.alternatives {
      func offer(_ element: Value.Element) throws {
        try self.step { try visit(Value.Element(element.value, if: element.isPresent.and(option.isPresent))) }
      }
      if let (start, end, stride) = option.value.progression {
        for number in Swift.stride(from: start, to: end, by: stride) where path != .never {
          try offer(Value.Element(Value(number)))
        }
      } else if let elements = option.value.members {
        for element in elements where path != .never { try offer(element) }
      } else {
        let element = unknown(type: option.value.unknown?.type?.arguments.last, from: [option.value])
        try repeating(true) { try offer(Value.Element(element, if: unknownCondition())) }
      }
    }
  }

  private func repeating(_ isOpen: Bool, _ work: () throws -> Void) rethrows {
    repetition += isOpen ? 1 : 0
    defer { repetition -= isOpen ? 1 : 0 }
    try work()
  }
}

extension Value {
  /// The numbers of a range with known ends.
  fileprivate var progression: (start: Double, end: Double, stride: Double)? {
    guard recordType == "Range", let start = self[field: "lowerBound"]?.number,
      let end = self[field: "upperBound"]?.number, let stride = (self[field: "stride"] ?? Value(1)).number, stride != 0
    else { return nil }
    let isClosed = self[field: "isClosed"]?.amount.fixedValue == 1
    return (start, isClosed ? end + stride / 2 : end, stride)
  }

  /// What a loop over a list or a dictionary meets.
  fileprivate var members: [Element]? {
    switch kind {
    case .nil: []
    case .list(let elements): elements
    case .dictionary(let entries): entries.map { Element(Value(record: "", ["key": $0.key, "value": $0.value])) }
    default: nil
    }
  }
}
