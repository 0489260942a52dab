/// A sparse simplex tableau in Cassowary's augmented form, which is always feasible.
///
/// Variables that may have any sign take no part in pivoting. Their rows are definitions that are brought up to date
/// only when they are read, so a pivot touches just the rows of the slack and error variables that it changes.
struct Tableau {
  enum Role {
    /// Of any sign, and bound by nothing yet.
    case free
    /// Of any sign, and equal to its row.
    case defined
    /// Stands for the bound terms of a long definition. Its row holds only earlier variables, and no free or defined one.
    case partialSum
    /// Not negative, and zero for now.
    case nonbasic
    /// Not negative, and equal to its row, which holds only nonbasic and retired variables.
    case basic
    /// Zero for good.
    case retired
  }

  private(set) var roles: [Role]
  private(set) var rows: [TableauRow]
  /// Terms read or written so far.
  var steps = 0
  /// The terms in all rows.
  private(set) var storedTerms = 0
  /// By nonbasic variable: the basic variables whose rows hold it, or once did.
  private var columns: [[Int]]
  /// A definition holds only variables that were defined after it, or not at all.
  private var definitionOrder: [Int] = []
  /// By variable: the last expansion that brought its definition up to date.
  private var refreshed: [Int]
  private var expansions = 0
  private var pending: [Int] = []
  var sum = SparseSum()

  init(variables: Int) {
    roles = Array(repeating: .free, count: variables)
    rows = Array(repeating: TableauRow(), count: variables)
    columns = Array(repeating: [], count: variables)
    refreshed = Array(repeating: 0, count: variables)
  }

  mutating func makeVariable(_ role: Role) -> Int {
    roles.append(role)
    rows.append(TableauRow())
    columns.append([])
    return roles.count - 1
  }

  /// The same expression in free and nonbasic variables and partial sums, each at most once.
  mutating func withoutDefinitions(_ expression: LinearExpression) -> LinearExpression {
    expansions += 1
    queueStaleDefinitions(in: expression)
    while let variable = pending.last {
      if refreshed[variable] != expansions {
        if queueStaleDefinitions(in: rows[variable].expression) { continue }
        if rows[variable].terms.contains(where: { !isKeptInDefinitions($0.variable) }) {
          setRow(of: variable, to: shortened(substituted(rows[variable].expression)))
        }
        refreshed[variable] = expansions
      }
      pending.removeLast()
    }
    return substituted(expression)
  }

  /// The same expression in free and nonbasic variables, each at most once.
  mutating func expanded(_ expression: LinearExpression) -> LinearExpression {
    withoutPartialSums(withoutDefinitions(expression))
  }

  /// Records that `equation` is zero. For a free `subject` it holds no definitions. A nonnegative `subject` must be new
  /// and come out feasible, and its equation must be expanded.
  mutating func add(_ equation: consuming LinearExpression, solvedFor subject: Int) {
    let row = equation.solved(for: subject)
    if roles[subject] == .free {
      setRow(of: subject, to: shortened(row))
      roles[subject] = .defined
      definitionOrder.append(subject)
    } else {
      for term in row.terms { columns[term.variable].append(subject) }
      setRow(of: subject, to: row)
      roles[subject] = .basic
    }
  }

  mutating func retire(_ variable: Int) {
    roles[variable] = .retired
    columns[variable] = []
  }

  /// Raises `entering` until a basic variable reaches zero, and exchanges the two. Returns the new row of `entering`,
  /// or `nil` if nothing stops it.
  mutating func pivot(raising entering: Int) -> LinearExpression? {
    guard let leaving = firstToReachZero(raising: entering) else { return nil }
    var equation = rows[leaving].expression
    setRow(of: leaving, to: LinearExpression(constant: 0))
    equation.terms.removeAll { roles[$0.variable] == .retired }
    equation.add(leaving, times: -1)
    roles[leaving] = .nonbasic
    add(equation, solvedFor: entering)

    let (users, value) = (columns[entering], rows[entering].expression)
    columns[entering] = []
    for user in users where roles[user] == .basic { replace(entering, with: value, inRowOf: user) }
    return value
  }

  /// Every variable's value. Free ones are zero.
  var values: [Double] {
    var values = roles.indices.map { roles[$0] == .basic ? rows[$0].constant : 0 }
    for variable in roles.indices.filter({ roles[$0] == .partialSum }) + definitionOrder.reversed() {
      values[variable] = rows[variable].expression.value(given: values)
    }
    return values
  }

  mutating func setRow(of variable: Int, to row: consuming LinearExpression) {
    steps += row.terms.count
    storedTerms += row.terms.count - rows[variable].terms.count
    rows[variable] = TableauRow(row)
  }

  /// A short value goes into a long row in place. Otherwise it is quicker to write the row anew.
  private mutating func replace(_ variable: Int, with value: LinearExpression, inRowOf user: Int) {
    steps += rows[user].searchSteps
    guard rows[user].coefficient(of: variable) != nil else { return }
    if value.terms.count * TableauRow.stepsPerLookUp < rows[user].terms.count {
      var row = TableauRow()
      swap(&row, &rows[user])
      steps += value.terms.count * row.searchSteps
      storedTerms -= row.terms.count
      row.replace(variable, with: value) { columns[$0].append(user) }
      storedTerms += row.terms.count
      rows[user] = row
    } else {
      for term in rows[user].terms { sum.add(term.variable, times: 1) }
      for term in value.terms where sum[term.variable] == 0 { columns[term.variable].append(user) }
      sum.reset()
      setRow(of: user, to: substituted(rows[user].expression))
    }
  }

  /// Ties go to the lowest variable, which is half of Bland's rule against cycling.
  private mutating func firstToReachZero(raising entering: Int) -> Int? {
    var best: (variable: Int, room: Double)?
    steps += columns[entering].count
    for user in columns[entering] where roles[user] == .basic {
      steps += rows[user].searchSteps
      guard let coefficient = rows[user].coefficient(of: entering), coefficient < 0 else { continue }
      let constant = rows[user].constant
      let room = constant < SparseSum.negligible ? 0 : constant / -coefficient
      if let best, (best.room, best.variable) <= (room, user) { continue }
      best = (user, room)
    }
    return best?.variable
  }

  private func isKeptInDefinitions(_ variable: Int) -> Bool {
    roles[variable] == .free || roles[variable] == .nonbasic || roles[variable] == .partialSum
  }

  @discardableResult
  private mutating func queueStaleDefinitions(in expression: LinearExpression) -> Bool {
    let count = pending.count
    steps += 1 + expression.terms.count
    for term in expression.terms where roles[term.variable] == .defined && refreshed[term.variable] != expansions {
      pending.append(term.variable)
    }
    return pending.count > count
  }

  /// Replaces each defined or basic variable with its row.
  private mutating func substituted(_ expression: LinearExpression) -> LinearExpression {
    sum.constant = expression.constant
    for term in expression.terms { addToSum(term.variable, times: term.coefficient) }
    return sum.take()
  }

  /// Adds a variable's row if it is defined or basic, and otherwise the variable.
  mutating func addToSum(_ variable: Int, times factor: Double) {
    steps += 1
    if isKeptInDefinitions(variable) { return sum.add(variable, times: factor) }
    guard roles[variable] != .retired else { return }
    let row = rows[variable].expression
    steps += row.terms.count
    sum.constant += factor * row.constant
    for term in row.terms where roles[term.variable] != .retired {
      sum.add(term.variable, times: factor * term.coefficient)
    }
  }
}
