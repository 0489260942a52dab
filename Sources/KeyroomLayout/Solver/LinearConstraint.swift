/// An equation or inequality between two linear expressions.
package struct LinearConstraint: Sendable {
  /// `NSLayoutConstraint.Relation`.
  package enum Relation: String, Sendable {
    case lessThanOrEqual, equal, greaterThanOrEqual
  }

  /// It holds when this is zero or, for an inequality, above zero.
  let surplus: LinearExpression
  let isEquation: Bool

  package init(_ left: consuming LinearExpression, _ relation: Relation, _ right: consuming LinearExpression) {
    surplus = relation == .lessThanOrEqual ? right - left : left - right
    isEquation = relation == .equal
  }

  package init(_ left: consuming LinearExpression, _ relation: Relation, _ right: Double) {
    self.init(left, relation, LinearExpression(constant: right))
  }

  /// How far it is from holding.
  package func error(given values: [Double]) -> Double {
    let surplus = surplus.value(given: values)
    return isEquation ? abs(surplus) : max(0, -surplus)
  }
}
