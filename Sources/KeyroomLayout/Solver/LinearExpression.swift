/// A constant plus multiples of variables, which are numbered from 0. A variable may occur more than once.
package struct LinearExpression: Sendable {
  struct Term {
    var variable: Int
    var coefficient: Double
  }

  var constant: Double
  var terms: [Term]

  init(constant: Double, terms: [Term]) {
    self.constant = constant
    self.terms = terms
  }

  package init(constant: Double) {
    self.init(constant: constant, terms: [])
  }

  package init(variable: Int) {
    self.init(constant: 0, terms: [Term(variable: variable, coefficient: 1)])
  }

  init(variable: Int, less other: Int) {
    self.init(constant: 0, terms: [Term(variable: variable, coefficient: 1), Term(variable: other, coefficient: -1)])
  }

  package func value(given values: [Double]) -> Double {
    terms.reduce(constant) { $0 + $1.coefficient * values[$1.variable] }
  }

  package static func + (a: consuming LinearExpression, b: LinearExpression) -> LinearExpression {
    a.constant += b.constant
    a.terms += b.terms
    return a
  }

  package static func - (a: consuming LinearExpression, b: LinearExpression) -> LinearExpression {
    a.constant -= b.constant
    if !b.terms.isEmpty { a.terms.reserveCapacity(a.terms.count + b.terms.count) }
    for term in b.terms { a.add(term.variable, times: -term.coefficient) }
    return a
  }

  package static func + (a: consuming LinearExpression, constant: Double) -> LinearExpression {
    a.constant += constant
    return a
  }

  package static func - (a: consuming LinearExpression, constant: Double) -> LinearExpression {
    a + -constant
  }

  package static func * (a: consuming LinearExpression, factor: Double) -> LinearExpression {
    a.constant *= factor
    for index in a.terms.indices { a.terms[index].coefficient *= factor }
    return a
  }

  mutating func add(_ variable: Int, times coefficient: Double) {
    terms.append(Term(variable: variable, coefficient: coefficient))
  }

  /// What `variable` equals if this expression, in which it occurs once, is zero.
  consuming func solved(for variable: Int) -> LinearExpression {
    guard let index = terms.firstIndex(where: { $0.variable == variable }) else { return self }
    let coefficient = terms.remove(at: index).coefficient
    return self * (-1 / coefficient)
  }
}
