import SwiftSyntax

/// The declarations and bodies that SwiftParser finds in a file.
struct Outline {
  private(set) var facts: [Fact] = []
  private let lines: SourceLocationConverter

  init?(_ text: String) {
    guard let tree = preparedTree(of: text) else { return nil }
    lines = SourceLocationConverter(fileName: "", tree: tree)
    for item in tree.statements { if case .decl(let declaration) = item.item { add(declaration, owner: "") } }
  }

  private mutating func add(_ subject: String, _ text: String?, at token: some SyntaxProtocol) {
    guard let text else { return }
    let line = lines.location(for: token.positionAfterSkippingLeadingTrivia).line
    facts.append(Fact(line: line, subject: subject, text: text))
  }

  private mutating func add(_ declaration: DeclSyntax, owner: String) {
    if let function = Function(declaration) {
      add("\(owner).\(function.name)", function.signature, at: function.keyword)
      add("\(function.name) body", function.body?.form, at: function.keyword)
    } else if let variable = declaration.as(VariableDeclSyntax.self) {
      for (binding, type) in variable.typedBindings { add(binding, type: type, owner: owner) }
    } else if let group = declaration.asProtocol(DeclGroupSyntax.self) {
      add(group, owner: owner)
    }
  }

  private mutating func add(_ group: some DeclGroupSyntax, owner: String) {
    let own = group.asProtocol(NamedDeclSyntax.self)?.name.bare ?? group.as(ExtensionDeclSyntax.self)?.extendedType.path
    let name = (owner.isEmpty ? "" : owner + ".") + (own ?? "")
    let members = group.memberBlock.members.map(\.decl)
    let cases = members.compactMap { $0.as(EnumCaseDeclSyntax.self) }.flatMap(\.elements)
    let inherited = (group.inheritanceClause?.inheritedTypes.map(\.type) ?? [])
      .flatMap { $0.as(CompositionTypeSyntax.self)?.elements.map(\.type) ?? [$0] }
      .filter { !$0.is(ClassRestrictionTypeSyntax.self) }.map { String($0.form.prefix { $0 != "<" }) }
    add(name, "\(group.introducer.text): \(inherited.listed); \(cases.map(\.name.bare).listed)", at: group.introducer)
    for one in cases { add("\(one.name.bare) value", one.rawValue?.value.form, at: group.introducer) }
    for member in members { add(member, owner: name) }
  }

  private mutating func add(_ binding: PatternBindingSyntax, type: TypeSyntax?, owner: String) {
    let value = binding.initializer?.value.form
    if let tuple = binding.pattern.as(TuplePatternSyntax.self) {
      for (index, element) in tuple.elements.enumerated() {
        guard let name = element.pattern.as(IdentifierPatternSyntax.self)?.identifier.bare else { continue }
        add("\(owner).\(name)", "", at: binding)
        add("\(name) value", value.map { "\($0).\(index)" }, at: binding)
      }
      return
    }
    let name = binding.pattern.firstToken(viewMode: .sourceAccurate)?.bare ?? ""
    add("\(owner).\(name)", type?.form ?? "", at: binding)
    add("\(name) value", value, at: binding)
    add("\(name) get", binding.accessorBlock?.getter?.form, at: binding)
    guard case .accessors(let accessors)? = binding.accessorBlock?.accessors else { return }
    for accessor in accessors where ["set", "willSet", "didSet"].contains(accessor.accessorSpecifier.text) {
      let kind = accessor.accessorSpecifier.text
      let parameter = accessor.parameters?.name.bare ?? (kind == "didSet" ? "oldValue" : "newValue")
      add("\(name) \(kind) \(parameter)", accessor.body?.statements.form, at: binding)
    }
  }
}

/// What functions, initialisers and subscripts have in common.
struct Function {
  let keyword: TokenSyntax
  let name: String
  let body: CodeBlockItemListSyntax?
  private var parameters: FunctionParameterClauseSyntax?
  private var result: ReturnClauseSyntax?
  private var labelsByDefault = true

  init?(_ declaration: DeclSyntax) {
    switch Syntax(declaration).as(SyntaxEnum.self) {
    case .functionDecl(let node):
      (keyword, name, body) = (node.funcKeyword, node.name.bare, node.body?.statements)
      (parameters, result) = (node.signature.parameterClause, node.signature.returnClause)
      if case .identifier = node.name.tokenKind {} else { labelsByDefault = false }
    case .initializerDecl(let node):
      (keyword, name, body) = (node.initKeyword, "init", node.body?.statements)
      parameters = node.signature.parameterClause
    case .deinitializerDecl(let node): (keyword, name, body) = (node.deinitKeyword, "deinit", node.body?.statements)
    case .subscriptDecl(let node):
      (keyword, name, body) = (node.subscriptKeyword, "subscript", node.accessorBlock?.getter)
      (parameters, result, labelsByDefault) = (node.parameterClause, node.returnClause, false)
    default: return nil
    }
  }

  var signature: String {
    let all = parameters?.parameters.map { one in
      let label = labelsByDefault || one.secondName != nil ? one.firstName.bare : "_"
      let isInout = one.type.firstToken(viewMode: .sourceAccurate)?.text == "inout"
      return "\(label) \((one.secondName ?? one.firstName).bare): \(isInout ? "inout " : "")\(one.type.form)"
        + (one.ellipsis?.text ?? "") + (one.defaultValue.map { " = \($0.value.form)" } ?? "")
    }
    return "\(name)(\(all?.listed ?? ""))" + (result.map { " -> \($0.type.form)" } ?? "")
  }
}

extension AccessorBlockSyntax {
  var getter: CodeBlockItemListSyntax? {
    switch accessors {
    case .getter(let body): body
    case .accessors(let all): all.first { $0.accessorSpecifier.text == "get" }?.body?.statements
    @unknown default: nil
    }
  }
}

extension VariableDeclSyntax {
  /// In `var a, b: Int` the type is that of both.
  var typedBindings: [(PatternBindingSyntax, TypeSyntax?)] {
    bindings.indices.map { index in
      (
        bindings[index],
        bindings[index...].first { $0.typeAnnotation != nil || $0.initializer != nil }?.typeAnnotation?.type
      )
    }
  }
}

extension TokenSyntax {
  var bare: String { text.filter { $0 != "`" } }
}
