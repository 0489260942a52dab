/// `break`, `continue`, and a `throw` that is caught in the same body.
extension Interpreter {
  enum Jump {
    case `break`, `continue`, `throw`
  }

  /// A statement that a jump can leave, with the paths that have done so.
  struct Exit {
    let label: String?
    let takes: [Jump]
    var left = Condition.never
    /// Those that go on with a loop's next round.
    var continued = Condition.never
  }

  /// Returns the paths that jumped out of `work`.
  func collecting(_ jumps: [Jump], label: String? = nil, _ work: () throws -> Void) throws -> Condition {
    activation.exits.append(Exit(label: label, takes: jumps))
    try work()
    return activation.exits.removeLast().left
  }

  /// The paths that jump out of `work` go on after it.
  func leavable(label: String?, by jumps: [Jump], _ work: () throws -> Void) throws {
    let left = try collecting(jumps, label: label, work)
    path = try any(path, left)
  }

  /// Returns whether it has somewhere to go.
  @discardableResult
  func jump(by jump: Jump, to label: String? = nil) -> Bool {
    let target = activation.exits.lastIndex {
      label == nil ? $0.takes.contains(jump) : $0.label == label && (jump == .break || $0.takes.contains(jump))
    }
    guard let target else { return false }
    if jump == .continue {
      activation.exits[target].continued = activation.exits[target].continued.or(path)
    } else {
      activation.exits[target].left = activation.exits[target].left.or(path)
    }
    path = .never
    return true
  }
}
