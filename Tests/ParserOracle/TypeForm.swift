import SwiftSyntax

extension TypeSyntax {
  var form: String {
    switch Syntax(self).as(SyntaxEnum.self) {
    case .identifierType(let node): node.name.bare + (node.genericArgumentClause?.form ?? "")
    case .memberType(let node): node.name.bare + (node.genericArgumentClause?.form ?? "")
    case .arrayType(let node): "Array<\(node.element.form)>"
    case .dictionaryType(let node): "Dictionary<\(node.key.form), \(node.value.form)>"
    case .optionalType(let node): node.wrappedType.optionalForm
    case .implicitlyUnwrappedOptionalType(let node): node.wrappedType.optionalForm
    case .attributedType(let node): node.baseType.form
    case .someOrAnyType(let node): node.constraint.form
    case .suppressedType(let node): node.type.form
    case .packExpansionType(let node): node.repetitionPattern.form
    case .packElementType(let node): node.pack.form
    case .compositionType(let node): node.elements.first?.type.form ?? ""
    case .metatypeType(let node): node.metatypeSpecifier.text == "Type" ? "Type<\(node.baseType.form)>" : "Protocol"
    case .tupleType(let node): node.elements.count == 1 ? node.elements.first?.type.form ?? "" : "_"
    case .functionType: "_"
    default: "UNKNOWN \(kind)"
    }
  }

  private var optionalForm: String { form.hasSuffix("?") ? form : form + "?" }

  /// `Outer.Inner`, with no generic arguments.
  var path: String {
    (self.as(OptionalTypeSyntax.self)?.wrappedType ?? self).as(MemberTypeSyntax.self).map {
      "\($0.baseType.path).\($0.name.bare)"
    }
      ?? String(form.prefix { $0 != "<" && $0 != "?" })
  }
}

extension GenericArgumentClauseSyntax {
  fileprivate var form: String { "<\(arguments.compactMap { $0.argument.as(TypeSyntax.self)?.form }.listed)>" }
}
