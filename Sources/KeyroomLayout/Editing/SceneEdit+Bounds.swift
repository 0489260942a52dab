import Keyroom

extension SceneEdit {
  /// The edit with numbers that the solver can hold. Code writes `.greatestFiniteMagnitude` for "no limit".
  func bounded() throws(InputError) -> SceneEdit {
    switch self {
    case .addView(let id, let type, let height?, let isStack):
      .addView(id, type, height: try Self.bounded(height, of: id), isStack: isStack)
    case .frame(let id, let frame, let size):
      try .frame(
        id,
        Rect(
          x: Self.bounded(frame.x, of: id), y: Self.bounded(frame.y, of: id), width: Self.bounded(frame.width, of: id),
          height: Self.bounded(frame.height, of: id)),
        in: Size(width: Self.bounded(size.width, of: id), height: Self.bounded(size.height, of: id)))
    case .addConstraint(let id, let made):
      .addConstraint(
        id,
        ViewConstraint(made.first, made.relation, made.second, multiplier: try Self.bounded(made.multiplier, of: id)))
    case .spacing(let id, let spacing): .spacing(id, try Self.bounded(spacing, of: id))
    case .constant(let id, let constant): .constant(id, try Self.bounded(constant, of: id))
    case .offsetConstant(let id, let offset): .offsetConstant(id, try Self.bounded(offset, of: id))
    case .priority(let id, let priority): .priority(id, try Self.bounded(priority, of: id))
    case .addView, .addScene, .move, .hide, .mask, .usesMask, .isVertical, .activate: self
    }
  }

  private static func bounded(_ number: Double, of id: String) throws(InputError) -> Double {
    guard !number.isNaN else { throw .meaning("Code gives \(quoted(id)) a value that is not a number.") }
    return number.clamped(-InputLimits.largestLength, InputLimits.largestLength)
  }
}
