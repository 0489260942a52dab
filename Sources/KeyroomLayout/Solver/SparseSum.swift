/// Adds up terms by variable, in time that depends on the terms and not on how many variables there are.
struct SparseSum {
  /// Coefficients closer to zero than this are what rounding left of a cancellation.
  static var negligible: Double { 1e-9 }

  var constant = 0.0
  /// Each variable at most once, in the order in which they were first added.
  private(set) var terms: [LinearExpression.Term] = []
  /// By variable: its place in `terms`, or -1.
  private var places: [Int] = []

  subscript(variable: Int) -> Double {
    variable < places.count && places[variable] >= 0 ? terms[places[variable]].coefficient : 0
  }

  mutating func add(_ variable: Int, times coefficient: Double) {
    if variable >= places.count { places += repeatElement(-1, count: variable + 64) }
    if places[variable] >= 0 {
      terms[places[variable]].coefficient += coefficient
    } else {
      places[variable] = terms.count
      terms.append(LinearExpression.Term(variable: variable, coefficient: coefficient))
    }
  }

  /// Returns the sum and starts a new one.
  mutating func take() -> LinearExpression {
    var sum = LinearExpression(constant: constant)
    for term in terms where abs(term.coefficient) > Self.negligible {
      if sum.terms.isEmpty { sum.terms.reserveCapacity(terms.count + 2) }
      sum.terms.append(term)
    }
    reset()
    return sum
  }

  mutating func reset() {
    while let term = terms.popLast() { places[term.variable] = -1 }
    constant = 0
  }
}
