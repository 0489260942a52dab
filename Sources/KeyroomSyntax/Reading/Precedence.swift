/// How tightly an infix operator binds, loosest first. C's bitwise operators sit lower than Swift's.
enum Precedence: Int {
  case assignment, ternary
  /// An operator of the project's own, whose declaration is not looked up.
  case custom
  case or, and, orOfBits, xorOfBits, andOfBits, equality, comparison, coalescing, casting, range, shiftOfC, sum, product
  case shift

  init(_ symbol: String, isSwift: Bool) {
    switch symbol {
    case "=": self = .assignment
    case "?": self = .ternary
    case "||": self = .or
    case "&&": self = .and
    case "==", "!=": self = isSwift ? .comparison : .equality
    case "<", ">", "<=", ">=", "===", "!==", "~=", "=~", "!~": self = .comparison
    case "??": self = .coalescing
    case "...", "..<": self = .range
    case "+", "-", "&+", "&-": self = .sum
    case "*", "/", "%", "&*": self = .product
    case "|": self = isSwift ? .sum : .orOfBits
    case "^": self = isSwift ? .sum : .xorOfBits
    case "&": self = isSwift ? .product : .andOfBits
    case "<<", ">>", "&<<", "&>>": self = isSwift ? .shift : .shiftOfC
    default: self = symbol.hasSuffix("=") ? .assignment : .custom
    }
  }

  /// The loosest level that the right operand may have.
  var ofRightOperand: Int { self == .assignment || self == .coalescing ? rawValue : rawValue + 1 }
}
