// In a chain of n views, each edge is the sum of all the lengths before it. Written out, that is n² terms. Partial sums
// let each edge build on the one before, and a difference of two edges cancel what they share without reading it.

extension Tableau {
  private static var longestDefinition: Int { 12 }

  /// The same definition, with its bound terms behind one partial sum if there are many.
  mutating func shortened(_ definition: LinearExpression) -> LinearExpression {
    guard definition.terms.count > Self.longestDefinition else { return definition }
    let bound = definition.terms.filter { roles[$0.variable] != .free }
    guard bound.count > Self.longestDefinition else { return definition }
    var short = LinearExpression(
      constant: definition.constant, terms: definition.terms.filter { roles[$0.variable] == .free })
    let partialSum = makeVariable(.partialSum)
    setRow(of: partialSum, to: LinearExpression(constant: 0, terms: bound))
    short.add(partialSum, times: 1)
    return short
  }

  /// Writes out the partial sums of an expression that holds no definitions, the latest first.
  mutating func withoutPartialSums(_ expression: LinearExpression) -> LinearExpression {
    guard expression.terms.contains(where: { roles[$0.variable] == .partialSum }) else { return expression }
    var waiting = expression.terms.map(\.variable).filter { roles[$0] == .partialSum }.sorted()
    var opened: [Int] = []
    sum.constant = expression.constant
    for term in expression.terms { addToSum(term.variable, times: term.coefficient) }
    while let latest = waiting.popLast() {
      let (factor, row) = (sum[latest], rows[latest].expression)
      sum.add(latest, times: -factor)
      guard abs(factor) > SparseSum.negligible else { continue }
      opened.append(latest)
      sum.constant += factor * row.constant
      for term in row.terms {
        addToSum(term.variable, times: factor * term.coefficient)
        guard roles[term.variable] == .partialSum else { continue }
        steps += waiting.count
        waiting.insert(term.variable, at: waiting.firstIndex { $0 > term.variable } ?? waiting.endIndex)
      }
    }
    for partialSum in opened.reversed() { foldConstants(in: partialSum) }
    return sum.take()
  }

  /// Once the lengths in a chain are settled, its partial sums become plain numbers.
  private mutating func foldConstants(in partialSum: Int) {
    var folded = LinearExpression(constant: rows[partialSum].constant)
    for term in rows[partialSum].terms where roles[term.variable] != .retired {
      let row = rows[term.variable].expression
      if roles[term.variable] != .nonbasic, row.terms.allSatisfy({ roles[$0.variable] == .retired }) {
        folded.constant += term.coefficient * row.constant
      } else {
        folded.terms.append(term)
      }
    }
    setRow(of: partialSum, to: folded)
  }
}
