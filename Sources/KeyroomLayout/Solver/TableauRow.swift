/// A row of the ``Tableau``. A long one keeps an index, so that a pivot changes it without reading all of it.
struct TableauRow {
  /// Each variable at most once.
  private(set) var expression: LinearExpression
  /// By variable, the place of its term. It is empty until a long row has been searched often.
  private var places: [Int: Int] = [:]
  private var searches = 0

  /// A look-up in the index takes about as long as reading this many terms, and so does adding a term to it.
  static var stepsPerLookUp: Int { 32 }

  init(_ expression: consuming LinearExpression = LinearExpression(constant: 0)) {
    self.expression = expression
  }

  var constant: Double { expression.constant }
  var terms: [LinearExpression.Term] { expression.terms }

  /// What one search costs, in terms read.
  var searchSteps: Int { places.isEmpty ? 1 + expression.terms.count : Self.stepsPerLookUp }

  mutating func coefficient(of variable: Int) -> Double? {
    place(of: variable).map { expression.terms[$0].coefficient }
  }

  /// Puts `value` in the place of `variable`, and reports each variable that is new to the row.
  mutating func replace(_ variable: Int, with value: LinearExpression, gained: (Int) -> Void) {
    guard let replaced = place(of: variable) else { return }
    let factor = expression.terms[replaced].coefficient
    removeTerm(at: replaced)
    expression.constant += factor * value.constant
    for term in value.terms {
      if let place = place(of: term.variable) {
        expression.terms[place].coefficient += factor * term.coefficient
        if abs(expression.terms[place].coefficient) <= SparseSum.negligible { removeTerm(at: place) }
      } else if abs(factor * term.coefficient) > SparseSum.negligible {
        if !places.isEmpty { places[term.variable] = expression.terms.count }
        expression.add(term.variable, times: factor * term.coefficient)
        gained(term.variable)
      }
    }
  }

  private mutating func place(of variable: Int) -> Int? {
    if places.isEmpty {
      searches += 1
      guard min(searches, expression.terms.count) > Self.stepsPerLookUp else {
        return expression.terms.firstIndex { $0.variable == variable }
      }
      for (place, term) in expression.terms.enumerated() { places[term.variable] = place }
    }
    return places[variable]
  }

  private mutating func removeTerm(at place: Int) {
    let last = expression.terms.count - 1
    expression.terms.swapAt(place, last)
    if !places.isEmpty {
      places[expression.terms[place].variable] = place
      places[expression.terms[last].variable] = nil
    }
    expression.terms.removeLast()
  }
}
