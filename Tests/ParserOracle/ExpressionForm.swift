import SwiftSyntax

extension ExprSyntax {
  var form: String {
    switch Syntax(self).as(SyntaxEnum.self) {
    case .declReferenceExpr(let node): node.baseName.bare
    case .superExpr, .nilLiteralExpr, .booleanLiteralExpr, .discardAssignmentExpr, .typeExpr: typeOrKeywordForm
    case .memberAccessExpr(let node): "\(node.base?.form ?? "").\(node.declName.baseName.bare)"
    case .integerLiteralExpr(let node): node.form
    case .floatLiteralExpr(let node): node.representedLiteralValue?.description ?? ""
    case .stringLiteralExpr(let node): node.form
    case .regexLiteralExpr(let node): "'\(node.regex.text)'"
    case .keyPathExpr(let node): node.form
    case .functionCallExpr(let node): "\(node.calledExpression.form)(\(node.argumentForms.listed))"
    case .macroExpansionExpr(let node): node.form
    case .subscriptCallExpr(let node):
      "\(node.calledExpression.form)[\(node.arguments.forms.listed)]"
        + (node.trailingClosure.map { "(^\($0.form))" } ?? "")
    case .prefixOperatorExpr(let node):
      stepForm(node.operator, node.expression) ?? "(\(node.operator.text) \(node.expression.form))"
    case .postfixOperatorExpr(let node):
      stepForm(node.operator, node.expression) ?? "(\(node.expression.form) \(node.operator.text))"
    case .inOutExpr(let node): "(& \(node.expression.form))"
    case .infixOperatorExpr(let node): node.form
    case .ternaryExpr(let node): "(\(node.condition.form) ? \(node.thenExpression.form) : \(node.elseExpression.form))"
    case .asExpr(let node):
      "(\(node.expression.form) as\(node.questionOrExclamationMark?.text == "?" ? "?" : "") \(node.type.form))"
    case .isExpr(let node): "(case _ as \(node.type.form) = \(node.expression.form))"
    case .tryExpr(let node):
      node.questionOrExclamationMark?.text == "?" ? "(try? \(node.expression.form))" : node.expression.form
    case .closureExpr(let node): node.form
    case .arrayExpr(let node): "[\(node.elements.map(\.expression.form).listed)]"
    case .dictionaryExpr(let node):
      "[\(node.content.as(DictionaryElementListSyntax.self)?.map { "\($0.key.form): \($0.value.form)" }.listed ?? ":")]"
    case .tupleExpr(let node): node.elements.tupleForm
    case .ifExpr, .switchExpr: "value {\(statementForms(Syntax(self)).joined())}"
    case .awaitExpr, .optionalChainingExpr, .forceUnwrapExpr, .genericSpecializationExpr, .consumeExpr, .copyExpr,
      .unsafeExpr, .packExpansionExpr, .packElementExpr:
      children(viewMode: .sourceAccurate).lazy.compactMap { $0.as(ExprSyntax.self) }.first?.form ?? ""
    default: "UNKNOWN \(kind)"
    }
  }

  private var typeOrKeywordForm: String { self.as(TypeExprSyntax.self)?.type.path ?? trimmedDescription }
}

private func stepForm(_ symbol: TokenSyntax, _ target: ExprSyntax) -> String? {
  ["++": "+=", "--": "-="][symbol.text].map { "<\(target.form) \($0) 1>" }
}

extension InfixOperatorExprSyntax {
  fileprivate var form: String {
    let symbol = self.operator.is(ArrowExprSyntax.self) ? "->" : self.operator.trimmedDescription
    let assigns = symbol.hasSuffix("=") && !["==", "!=", "<=", ">=", "===", "!==", "~="].contains(symbol)
    let inner = "\(leftOperand.form) \(symbol) \(rightOperand.form)"
    return assigns ? "<\(inner)>" : "(\(inner))"
  }
}

extension IntegerLiteralExprSyntax {
  fileprivate var form: String {
    let digits = literal.text.filter { $0 != "_" }.dropFirst(radix == .decimal ? 0 : 2)
    let value = UInt64(digits, radix: radix.size).map { Double($0) } ?? Double(digits) ?? .nan
    return Int(exactly: value)?.description ?? value.description
  }
}

extension LabeledExprListSyntax {
  fileprivate var forms: [String] { map { ($0.label.map { "\($0.bare): " } ?? "") + $0.expression.form } }
  fileprivate var tupleForm: String { count == 1 && first?.label == nil ? forms[0] : "(\(forms.listed))" }

  fileprivate func forms(then first: ClosureExprSyntax?, _ others: MultipleTrailingClosureElementListSyntax) -> [String]
  {
    forms + (first.map { ["^\($0.form)"] } ?? []) + others.map { "\($0.label.bare): ^\($0.closure.form)" }
  }
}

extension FunctionCallExprSyntax {
  fileprivate var argumentForms: [String] { arguments.forms(then: trailingClosure, additionalTrailingClosures) }
}

extension MacroExpansionExprSyntax {
  fileprivate var form: String {
    if macroName.text == "selector", var method = arguments.first?.expression {
      while let inner = method.as(AsExprSyntax.self)?.expression
        ?? method.as(FunctionCallExprSyntax.self)?.calledExpression
      {
        method = inner
      }
      return "#\(method.form.split(separator: ".").last ?? "")"
    }
    let all = arguments.forms(then: trailingClosure, additionalTrailingClosures)
    return "#\(macroName.text)" + (leftParen == nil && all.isEmpty ? "" : "(\(all.listed))")
  }
}

extension ClosureExprSyntax {
  fileprivate var form: String {
    let captures = signature?.capture?.items.map { "[\($0.name.bare) = \($0.initializer?.value.form ?? $0.name.bare)]" }
    let names: [String] =
      switch signature?.parameterClause {
      case .simpleInput(let all): all.map(\.name.bare)
      case .parameterClause(let all): all.parameters.map { ($0.secondName ?? $0.firstName).bare }
      default: []
      }
    return "{\(captures?.joined() ?? "")\(names.listed)|\(statements.form)}"
  }
}

extension StringLiteralExprSyntax {
  /// The texts are cut from the source, since SwiftParser takes a long string's indents out of its segments.
  fileprivate var form: String {
    let (bytes, origin) = (syntaxTextBytes, position.utf8Offset)
    var (parts, start) = ([String](), openingQuote.endPositionBeforeTrailingTrivia)
    func text(upTo stop: AbsolutePosition) -> String {
      "'\(String(decoding: bytes[(start.utf8Offset - origin)..<(stop.utf8Offset - origin)], as: UTF8.self))'"
    }
    for case .expressionSegment(let segment) in segments {
      parts += [text(upTo: segment.positionAfterSkippingLeadingTrivia), segment.expressions.tupleForm]
      start = segment.endPositionBeforeTrailingTrivia
    }
    parts.append(text(upTo: closingQuote.positionAfterSkippingLeadingTrivia))
    let kept = parts.enumerated().filter { $0 % 2 == 1 || $1 != "''" }.map(\.element)
    return parts.count == 1 ? parts[0] : "text(\(kept.listed))"
  }
}

extension KeyPathExprSyntax {
  fileprivate var form: String {
    var steps = components.compactMap { step in
      switch step.component {
      case .property(let node): ".\(node.declName.baseName.bare)"
      case .subscript(let node): "[\(node.arguments.forms.listed)]"
      default: nil
      }
    }[...]
    // Only the type checker knows where `\Outer.Inner.name` leaves its type.
    if root != nil { steps = steps.drop { $0.hasPrefix(".") && $0.dropFirst().first?.isUppercase == true } }
    return steps.contains { $0.hasPrefix("[") } ? "{|$0\(steps.joined())}" : "\\\(steps.joined().dropFirst())"
  }
}
