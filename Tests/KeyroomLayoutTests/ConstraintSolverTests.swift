import Keyroom
import KeyroomLayout
import Testing

@Suite struct ConstraintSolverTests {
  private let x = LinearExpression(variable: 0)
  private let y = LinearExpression(variable: 1)

  @Test func noNumberOfWeakConstraintsOutweighsAStrongerOne() throws {
    var solver = ConstraintSolver(variables: 1, limits: InputLimits())
    try solver.prefer([LinearConstraint(x, .equal, 10)])
    try solver.prefer(repeatElement(LinearConstraint(x * 1e6, .equal, 0), count: 2000))
    #expect(solver.values[0] == 10)
  }

  @Test func aWeakConstraintChoosesAmongTheBestForAStrongOne() throws {
    var solver = ConstraintSolver(variables: 1, limits: InputLimits())
    // Anywhere from 10 to 30, the two errors add up to 20.
    try solver.prefer([LinearConstraint(x, .equal, 10), LinearConstraint(x, .equal, 30)])
    try solver.prefer([LinearConstraint(x, .equal, 100)])
    #expect(solver.values[0] == 30)
  }

  @Test func aConflictingConstraintGivesWayToLaterRequiredOnesButNotToOptionalOnes() throws {
    var solver = ConstraintSolver(variables: 2, limits: InputLimits())
    let conflicts = try solver.require([
      LinearConstraint(x, .lessThanOrEqual, y), LinearConstraint(y, .lessThanOrEqual, 50),
      LinearConstraint(x, .equal, 80), LinearConstraint(y, .equal, 40),
    ])
    try solver.prefer([LinearConstraint(x, .equal, 0)])
    #expect(conflicts == [2])
    #expect(solver.values.prefix(2) == [40, 40])
  }

  @Test func tellsWhatIsLeftOpen() throws {
    var solver = ConstraintSolver(variables: 2, limits: InputLimits())
    _ = try solver.require([LinearConstraint(y, .equal, x + 8)])
    #expect(try solver.leavesOpen(x, by: 1))
    #expect(try !solver.leavesOpen(y - x, by: 0))
    try solver.prefer([LinearConstraint(x, .greaterThanOrEqual, 5), LinearConstraint(y, .lessThanOrEqual, 16)])
    #expect(try solver.leavesOpen(x, by: 2.5))
    #expect(try !solver.leavesOpen(x, by: 3.5))
  }

  /// Beale's programme, on which the textbook simplex method cycles for ever. Its minimum is −1/20.
  @Test func doesNotCycle() throws {
    let v = (0..<4).map(LinearExpression.init(variable:))
    let sum = { (factors: [Double]) in zip(v, factors).reduce(LinearExpression(constant: 0)) { $0 + $1.0 * $1.1 } }
    let cost = sum([-0.75, 150, -0.02, 6])
    var solver = ConstraintSolver(variables: 4, limits: InputLimits())
    _ = try solver.require(
      v.map { LinearConstraint($0, .greaterThanOrEqual, 0) } + [
        LinearConstraint(sum([0.25, -60, -0.04, 9]), .lessThanOrEqual, 0),
        LinearConstraint(sum([0.5, -90, -0.02, 3]), .lessThanOrEqual, 0), LinearConstraint(v[2], .lessThanOrEqual, 1),
      ])
    try solver.prefer([LinearConstraint(cost, .equal, -100)])
    #expect(abs(cost.value(given: solver.values) + 0.05) < 1e-9)
  }

  @Test func stopsAtTheWorkLimit() {
    let chain = (0..<500).map {
      LinearConstraint(LinearExpression(variable: $0 + 1), .greaterThanOrEqual, LinearExpression(variable: $0) + 1)
    }
    var limits = InputLimits()
    limits.budget = Budget(units: 100)
    var solver = ConstraintSolver(variables: 501, limits: limits)
    let error = #expect(throws: InputError.self) { try solver.require(chain) }
    #expect(error?.description.contains("units of work") == true)
  }

  /// Link n asks to be n long. The last one takes up the slack, or gives way, once the others have their lengths.
  @Test(arguments: [30_000.0, 20_000])
  func aLongChainAddsUp(total: Double) throws {
    let edges = (0...200).map(LinearExpression.init(variable:))
    let links = (1...200).map { edges[$0] - edges[$0 - 1] }
    var solver = ConstraintSolver(variables: edges.count, limits: InputLimits())
    _ = try solver.require(links.map { LinearConstraint($0, .greaterThanOrEqual, 0) })
    _ = try solver.require([LinearConstraint(edges[200] - edges[0], .equal, total)])
    for (number, link) in zip(1..., links) { try solver.prefer([LinearConstraint(link, .equal, Double(number))]) }
    #expect(try solver.leavesOpen(edges[100], by: 1))
    try solver.prefer([LinearConstraint(edges[100], .equal, 5050)])
    let triangular = (0..<200).map { (number: Int) in Double(number * (number + 1) / 2) }
    #expect(Array(solver.values.prefix(200)) == triangular)
    #expect(solver.values[200] == total)
  }
}
