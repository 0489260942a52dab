/// What a value is matched against or taken apart by, in a declaration, a `for`, a `case` or a condition.
package indirect enum Pattern: Sendable {
  /// `_`.
  case anything
  /// A name that is bound to the value.
  case variable(String)
  case tuple([Pattern])
  /// `.name`, `.name(let a)` or `Type.name(let a)`. A plain `Type.name` is a ``value(_:)``.
  case enumCase(String, [Pattern])
  /// `let a?` and `.some(let a)`.
  case some(Pattern)
  /// `let a as T`, and `is T` with ``anything``.
  case typed(Pattern, TypeName)
  /// Fits a value that is equal to it, or that lies in it if it is a range.
  case value(Expr)
}
