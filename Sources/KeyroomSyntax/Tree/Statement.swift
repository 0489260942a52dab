/// A statement of Swift or Objective-C.
package struct Statement: Sendable {
  package indirect enum Kind: Sendable {
    case expression(Expr)
    /// One local of a declaration. A computed local has its getter, called at once, as its value.
    case variable(Pattern, type: TypeName?, value: Expr?)
    /// A local function.
    case function(Method)
    /// `if`, and `guard` with an empty `then`. A list of conditions is joined by `&&`.
    case branch(Expr, then: [Statement], else: [Statement], isGuard: Bool)
    case choice(Expr, cases: [Case])
    /// `for pattern in sequence where filter`. `for case` gives a pattern that some elements don't fit.
    case each(Pattern, in: Expr, where: Expr?, body: [Statement])
    /// `while`, `repeat`, `do … while` and C's `for`, whose first part is in a block around it.
    case loop(condition: Expr?, step: [Statement], body: [Statement], testsFirst: Bool)
    /// `do`, `@try` or bare braces. `@finally` is a `defer` at the start of the body.
    case block([Statement], catches: [Case])
    case labelled(String, Statement)
    case `defer`([Statement])
    case `return`(Expr?)
    case `throw`(Expr?)
    case `break`(label: String?)
    case `continue`(label: String?)
    /// Also at the end of a case in C that runs on into the next.
    case `fallthrough`
  }

  /// One case of a `switch`, or a `catch`. `default` and a bare `catch` have no patterns.
  package struct Case: Sendable {
    package let patterns: [(pattern: Pattern, where: Expr?)]
    package let body: [Statement]
  }

  package let kind: Kind
  package let line: Int
}
