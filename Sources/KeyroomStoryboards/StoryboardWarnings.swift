import Keyroom

extension Warning.Code {
  static let placeholderConstraint = Self("placeholder-constraint")
  static let prototypeCell = Self("prototype-cell")
}
