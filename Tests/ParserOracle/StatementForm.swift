import SwiftSyntax

extension CodeBlockItemListSyntax {
  var form: String { flatMap { statementForms(Syntax($0.item)) }.joined(separator: "; ") }
}

extension CodeBlockSyntax {
  fileprivate var form: String { "{\(statements.form)}" }
}

/// A declaration of several variables gives several, and a local type gives none.
func statementForms(_ syntax: Syntax) -> [String] {
  switch syntax.as(SyntaxEnum.self) {
  case .variableDecl(let node):
    return node.typedBindings.map { binding, type in
      let value = binding.accessorBlock?.getter.map { "{|\($0.form)}()" } ?? binding.initializer?.value.form
      return binding.pattern.form + (type.map { ": \($0.form)" } ?? "") + (value.map { " = \($0)" } ?? "")
    }
  case .functionDecl(let node):
    return Function(DeclSyntax(node)).map { ["func \($0.signature) {\($0.body?.form ?? "")}"] } ?? []
  case .expressionStmt(let node): return statementForms(Syntax(node.expression))
  case .labeledStmt(let node): return statementForms(Syntax(node.statement)).map { "\(node.label.bare): \($0)" }
  case .discardStmt: return []
  default: return syntax.is(DeclSyntax.self) ? [] : [flowForm(syntax)]
  }
}

private func flowForm(_ syntax: Syntax) -> String {
  switch syntax.as(SyntaxEnum.self) {
  case .ifExpr(let node):
    let otherwise = node.elseBody.map { $0.as(CodeBlockSyntax.self)?.form ?? "{\(flowForm(Syntax($0)))}" }
    return "if \(node.conditions.form) \(node.body.form) \(otherwise ?? "{}")"
  case .guardStmt(let node): return "guard \(node.conditions.form) {} \(node.body.form)"
  case .switchExpr(let node):
    let cases = node.cases.compactMap { $0.as(SwitchCaseSyntax.self) }.map { one in
      let items = one.label.as(SwitchCaseLabelSyntax.self)?.caseItems.map { $0.pattern.form + form($0.whereClause) }
      return " case \(items?.listed ?? ""):{\(one.statements.form)}"
    }
    return "switch \(node.subject.form)" + cases.joined()
  case .forStmt(let node):
    return "for \(node.pattern.form) in \(node.sequence.form)\(form(node.whereClause)) \(node.body.form)"
  case .whileStmt(let node): return "while \(node.conditions.form) \(node.body.form)"
  case .repeatStmt(let node): return "repeat \(node.condition.form) \(node.body.form)"
  case .doStmt(let node):
    let catches = node.catchClauses.map { one in
      " catch \(one.catchItems.map { ($0.pattern?.form ?? "_") + form($0.whereClause) }.listed):\(one.body.form)"
    }
    return "do \(node.body.form)" + catches.joined()
  case .deferStmt(let node): return "defer \(node.body.form)"
  case .returnStmt(let node): return "return" + (node.expression.map { " \($0.form)" } ?? "")
  case .throwStmt(let node): return "throw \(node.expression.form)"
  case .breakStmt(let node): return "break" + (node.label.map { " \($0.bare)" } ?? "")
  case .continueStmt(let node): return "continue" + (node.label.map { " \($0.bare)" } ?? "")
  case .fallThroughStmt: return "fallthrough"
  default: return syntax.as(ExprSyntax.self)?.form ?? "UNKNOWN \(syntax.kind)"
  }
}

private func form(_ clause: WhereClauseSyntax?) -> String { clause.map { " where \($0.condition.form)" } ?? "" }

extension ConditionElementListSyntax {
  fileprivate var form: String {
    let all = map { element in
      switch element.condition {
      case .expression(let value): return value.form
      case .matchingPattern(let node): return "(case \(node.pattern.form) = \(node.initializer.value.form))"
      case .optionalBinding(let node):
        let name = node.pattern.firstToken(viewMode: .sourceAccurate)?.bare ?? ""
        return "(case \(node.pattern.form)? = \(node.initializer?.value.form ?? name))"
      case .availability(let node):
        let versions = node.availabilityArguments.compactMap { $0.argument.as(PlatformVersionSyntax.self) }.map { one in
          let digits = one.version?.trimmedDescription.split(separator: ".").prefix(2).joined(separator: ".") ?? ""
          return "\(one.platform.text): \(Int(digits)?.description ?? Double(digits)?.description ?? "")"
        }
        return "\(node.availabilityKeyword.text)(\(versions.listed))"
      @unknown default: return "UNKNOWN"
      }
    }
    return all.dropFirst().reduce(all[0]) { "(\($0) && \($1))" }
  }
}

extension PatternSyntax {
  var form: String {
    switch Syntax(self).as(SyntaxEnum.self) {
    case .wildcardPattern: "_"
    case .identifierPattern(let node): "let \(node.identifier.bare)"
    case .valueBindingPattern(let node): node.pattern.form
    case .isTypePattern(let node): "_ as \(node.type.form)"
    case .tuplePattern(let node): tupleForm(node.elements.map(\.pattern.form))
    case .expressionPattern(let node): node.expression.patternForm
    default: "UNKNOWN \(kind)"
    }
  }
}

private func tupleForm(_ parts: [String]) -> String { parts.count == 1 ? parts[0] : "(\(parts.listed))" }

extension ExprSyntax {
  /// SwiftParser leaves most patterns as expressions, for the type checker to tell apart.
  fileprivate var patternForm: String {
    switch Syntax(self).as(SyntaxEnum.self) {
    case .patternExpr(let node): return node.pattern.form
    case .discardAssignmentExpr: return "_"
    case .tupleExpr(let node): return tupleForm(node.elements.map(\.expression.patternForm))
    case .optionalChainingExpr(let node): return node.expression.patternForm + "?"
    case .asExpr(let node): return "\(node.expression.patternForm) as \(node.type.form)"
    case .memberAccessExpr(let node) where node.base == nil: return ".\(node.declName.baseName.bare)()"
    case .functionCallExpr(let node):
      guard let name = node.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.bare,
        !node.calledExpression.form.contains(where: "('".contains)
      else { return "~" + form }
      let parts = node.arguments.map(\.expression.patternForm)
      return name == "some" && parts.count == 1 ? parts[0] + "?" : ".\(name)(\(parts.listed))"
    default: return "~" + form
    }
  }
}
