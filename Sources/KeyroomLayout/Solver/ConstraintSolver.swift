import Keyroom

/// Solves linear constraints with priorities, as Auto Layout does.
///
/// This is the Cassowary method: a simplex tableau, with error variables for constraints that may fail. Priorities are
/// strict, so no number of weak constraints outweighs a stronger one. Give the required constraints first, and then
/// each priority from the highest down. Each step narrows the solutions to those that are best for it.
///
/// ```swift
/// var solver = ConstraintSolver(variables: 1, limits: InputLimits())
/// let width = LinearExpression(variable: 0)
/// _ = try solver.require([LinearConstraint(width, .lessThanOrEqual, 320)])
/// try solver.prefer([LinearConstraint(width, .equal, 400)])
/// width.value(given: solver.values)  // 320
/// ```
package struct ConstraintSolver {
  private var tableau: Tableau
  /// What is being minimised, in nonbasic variables.
  private var objective = SparseSum()
  /// Variables whose cost may be negative.
  private var candidates: [Int] = []
  private var searchSteps = 0
  private var constraintCount = 0
  private var mostStoredTerms = 0
  private var unitsSpent = 0
  private let limits: InputLimits

  /// A required constraint that misses by less than this is met: files round their multipliers.
  private static var allowedError: Double { 0.01 }

  package init(variables: Int, limits: InputLimits) {
    tableau = Tableau(variables: variables)
    self.limits = limits
  }

  /// A solution, by variable. One that no constraint binds is zero.
  package var values: [Double] { tableau.values }

  /// Returns the indices of those that conflict with earlier ones. They are then met as nearly as the rest allow.
  package mutating func require(_ constraints: [LinearConstraint]) throws(InputError) -> [Int] {
    var conflicts: [Int] = []
    var unmet: [LinearConstraint] = []
    for (index, constraint) in constraints.enumerated() {
      try add(constraint, isRequired: true)
      if objective.constant <= Self.allowedError {
        keepOptimum()
      } else {
        // Its error variables now cost nothing, so its row binds nothing.
        dropObjective()
        conflicts.append(index)
        unmet.append(constraint)
      }
    }
    try prefer(unmet)
    return conflicts
  }

  /// Minimises the summed error of constraints of one priority, which is lower than any given before.
  package mutating func prefer(_ constraints: some Sequence<LinearConstraint>) throws(InputError) {
    for constraint in constraints { try add(constraint, isRequired: false) }
    keepOptimum()
  }

  /// Whether the solutions that are left differ in `expression` by more than `slack`.
  package mutating func leavesOpen(_ expression: LinearExpression, by slack: Double) throws(InputError) -> Bool {
    let expanded = tableau.expanded(expression)
    try spend()
    guard !expanded.terms.isEmpty else { return false }
    guard freeVariable(in: expanded) == nil else { return true }
    var range = 0.0
    for sign in [1.0, -1.0] {
      defer { dropObjective() }
      addToObjective(tableau.expanded(expanded), times: sign)
      guard try minimise() else { return true }
      range -= objective.constant
    }
    return range > slack
  }

  /// Adds `surplus = above − below`. `below` is an error, and so is `above` in an equation.
  private mutating func add(_ constraint: LinearConstraint, isRequired: Bool) throws(InputError) {
    var equation = tableau.withoutDefinitions(constraint.surplus)
    let free = freeVariable(in: equation)
    if free == nil { equation = tableau.withoutPartialSums(equation) }
    constraintCount += 1
    try spend()
    guard !equation.terms.isEmpty else {
      objective.constant += constraint.isEquation ? abs(equation.constant) : max(0, -equation.constant)
      return
    }
    if isRequired, constraint.isEquation, let free { return tableau.add(equation, solvedFor: free) }

    let above = tableau.makeVariable(.nonbasic)
    equation.add(above, times: -1)
    if isRequired, !constraint.isEquation, free != nil || equation.constant >= 0 {
      return tableau.add(equation, solvedFor: free ?? above)
    }
    let below = tableau.makeVariable(.nonbasic)
    equation.add(below, times: 1)
    let subject = free ?? (equation.constant >= 0 ? above : below)
    tableau.add(equation, solvedFor: subject)

    var error = LinearExpression(variable: below)
    if constraint.isEquation { error.add(above, times: 1) }
    addToObjective(tableau.expanded(error), times: 1)
    try minimise()
  }

  /// The one with the largest coefficient, since dividing by it loses the least precision.
  private func freeVariable(in expression: LinearExpression) -> Int? {
    expression.terms.lazy.filter { [roles = tableau.roles] in roles[$0.variable] == .free }
      .max { (abs($0.coefficient), $0.variable) < (abs($1.coefficient), $1.variable) }?.variable
  }

  private mutating func addToObjective(_ expression: LinearExpression, times factor: Double) {
    objective.constant += factor * expression.constant
    searchSteps += expression.terms.count
    for term in expression.terms {
      objective.add(term.variable, times: factor * term.coefficient)
      if objective[term.variable] < -SparseSum.negligible { candidates.append(term.variable) }
    }
  }

  /// The simplex method, raising the lowest variable that helps (Bland's rule). False if there is no minimum.
  @discardableResult
  private mutating func minimise() throws(InputError) -> Bool {
    while true {
      searchSteps += 1 + candidates.count
      candidates.removeAll { [objective] in !(objective[$0] < -SparseSum.negligible) }
      guard let entering = candidates.min() else { return true }
      try spend()
      guard let row = tableau.pivot(raising: entering) else {
        candidates.removeAll()
        return false
      }
      let cost = objective[entering]
      objective.add(entering, times: -cost)
      addToObjective(row, times: cost)
    }
  }

  /// The optimal solutions are exactly those in which every variable with a cost stays zero.
  private mutating func keepOptimum() {
    for term in objective.terms where term.coefficient > SparseSum.negligible { tableau.retire(term.variable) }
    dropObjective()
  }

  private mutating func dropObjective() {
    objective.reset()
    candidates.removeAll(keepingCapacity: true)
  }

  /// Spends what has been done since the last call.
  private mutating func spend() throws(InputError) {
    mostStoredTerms = max(mostStoredTerms, tableau.storedTerms)
    let units =
      (tableau.steps + searchSteps) / LayoutCost.solverStepsPerUnit + constraintCount * LayoutCost.constraint
      + max(0, mostStoredTerms - LayoutCost.freeStoredTerms) * LayoutCost.storedTerm
    try limits.spend(units - unitsSpent)
    unitsSpent = units
  }
}
