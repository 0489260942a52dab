import SwiftOperators
import SwiftParser
import SwiftSyntax

/// The tree of the code that is compiled for iOS, with its operators folded. Nil if the text has a syntax error.
func preparedTree(of text: String) -> SourceFileSyntax? {
  var tree = Parser.parse(source: text)
  guard !tree.hasError else { return nil }
  let branches = InactiveBranches(text)
  branches.walk(tree)
  if branches.hasChanged { tree = Parser.parse(source: String(decoding: branches.bytes, as: UTF8.self)) }
  guard !tree.hasError else { return nil }

  // An operator's declaration may be in any module, so both sides give it the precedence that the docs state.
  var (table, declarations) = (operators, "")
  let symbols = tree.tokens(viewMode: .sourceAccurate).filter { $0.parent?.is(BinaryOperatorExprSyntax.self) == true }
  for symbol in Set(symbols.map(\.text)) where table.infixOperator(named: symbol) == nil {
    declarations += "infix operator \(symbol) : \(symbol.hasSuffix("=") ? "AssignmentPrecedence" : "Own")\n"
  }
  table.addSourceFile(Parser.parse(source: declarations)) { _ in }
  return table.foldAll(tree) { _ in }.as(SourceFileSyntax.self)
}

/// Swift's own, with a group just below `||`. SwiftOperators misreads `lowerThan`, so the group of `||` is declared
/// anew, and the first of its two declarations holds.
private let operators = {
  let source = """
    precedencegroup Own { associativity: left higherThan: TernaryPrecedence }
    precedencegroup LogicalDisjunctionPrecedence { associativity: left higherThan: Own }
    infix operator =~ : ComparisonPrecedence
    infix operator !~ : ComparisonPrecedence
    \(OperatorTable.standardOperators)
    """
  var table = OperatorTable()
  table.addSourceFile(Parser.parse(source: source)) { _ in }
  return table
}()

/// Blanks out all of each `#if` but the first branch that can hold in a release build for an iOS device.
private final class InactiveBranches: SyntaxVisitor {
  private(set) var bytes: [UInt8]
  private(set) var hasChanged = false

  init(_ text: String) {
    bytes = Array(text.utf8)
    super.init(viewMode: .sourceAccurate)
  }

  override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
    let taken = node.clauses.first { $0.condition.flatMap(truth) != false }?.elements
    let kept = taken.map { $0.position.utf8Offset..<$0.endPosition.utf8Offset } ?? 0..<0
    for index in node.positionAfterSkippingLeadingTrivia.utf8Offset..<node.endPositionBeforeTrailingTrivia.utf8Offset
    where !kept.contains(index) && bytes[index] > 32 {
      bytes[index] = 32
    }
    hasChanged = true
    return .visitChildren
  }

  private func truth(of condition: ExprSyntax) -> Bool? {
    switch OperatorTable.standardOperators.foldAll(condition, errorHandler: { _ in }).as(SyntaxEnum.self) {
    case .tupleExpr(let node): return node.elements.first.flatMap { truth(of: $0.expression) }
    case .prefixOperatorExpr(let node): return truth(of: node.expression).map(!)
    case .infixOperatorExpr(let node):
      let sides = [truth(of: node.leftOperand), truth(of: node.rightOperand)]
      let decisive = node.operator.trimmedDescription == "||"
      return sides.contains(decisive) ? decisive : sides.contains(nil) ? nil : !decisive
    case .functionCallExpr(let node):
      let argument = node.arguments.first?.expression.trimmedDescription ?? ""
      switch node.calledExpression.trimmedDescription {
      case "os": return argument == "iOS"
      case "targetEnvironment": return false
      case "swift", "compiler": return argument.hasPrefix(">=")
      case "canImport":
        return ["AppKit", "Cocoa", "WatchKit"].contains(argument) ? false : argument == "UIKit" ? true : nil
      default: return nil
      }
    default:
      let name = condition.trimmedDescription
      if ["true", "TARGET_OS_IOS", "TARGET_OS_IPHONE"].contains(name) { return true }
      return ["false", "DEBUG", "TARGET_IPHONE_SIMULATOR"].contains(name) || name.hasPrefix("TARGET_OS_") ? false : nil
    }
  }
}
