import KeyroomSyntax

/// Runs a body with its parameters bound.
extension Interpreter {
  /// How often a method may be running, where that is decided, and where it is not.
  private static var deepestRecursion: (decided: Int, undecided: Int) { (24, 2) }

  /// A missing argument takes its default, or is unknown.
  @discardableResult
  package func invoke(_ method: Method, on receiver: Value?, with arguments: [Value?], inside outer: Context? = nil)
    throws -> Value
  {
    guard let body = method.body else { return unknown() }
    let (given, isMacro) = (arguments.compactMap { $0 }, method.modifiers.contains("macro"))
    var variables: [Int: Int] = [:]
    var changed: [Int: Value] = [:]
    let builds = method.modifiers.contains("ViewBuilder")
    let result = try enter(
      body, owner: method.owner, on: receiver, given: given, inside: isMacro ? context : outer,
      giving: method.returnType, isInitial: method.isInitialiser, builds: builds
    ) {
      for (place, parameter) in method.parameters.enumerated() {
        var value = place < arguments.count ? arguments[place] : nil
        if value == nil, place < arguments.count, let code = parameter.defaultValue {
          value = try activate(in: context) { try run(code.statements, yieldsValue: true) }
        }
        declare(parameter.name, as: try conform(value ?? unknown(), to: parameter.type), type: parameter.type)
        if parameter.isInout { variables[place] = heap.variables.count - 1 }
      }
    } finishing: {
      changed = variables.mapValues { self.heap.variables[$0].value }
    }
    guard let result else {
      if let object = receiver?.object, heap[object].interest == .none,
        method.returnType.map({ $0.name == "void" }) != false
      {
        forgetVariables(of: object)
      }
      return try conform(framework.escape(Invocation(method.name, on: nil, given)), to: method.returnType)
    }
    let changesReceiver = method.modifiers.contains("mutating") || (method.isInitialiser && receiver?.object == nil)
    writeBack = (changesReceiver ? writeBack.receiver : nil, changed)
    let outer = context.owner
    context.owner = method.owner
    defer { context.owner = outer }
    let conformed = writeBack
    defer { writeBack = conformed }
    return try conform(result, to: method.returnType)
  }

  /// Nil if the body is not followed.
  func enter(
    _ body: Code, owner: String?, on receiver: Value?, given: [Value], inside outer: Context? = nil,
    giving result: TypeName?, isInitial: Bool, builds: Bool,
    binding: () throws -> Void, finishing: () -> Void = {}
  ) throws -> Value? {
    try spend(stack.count)
    let running = stack.filter { $0.body === body }
    let isUndecided = running.last.map { $0.path != path } ?? false
    guard running.count < (isUndecided ? Self.deepestRecursion.undecided : Self.deepestRecursion.decided) else {
      return nil
    }
    let file = body.place.file
    let own = Context(owner: owner, file: file, line: body.place.line, isSwift: file.hasSuffix(".swift"))
    func work() throws -> Value {
      // The first run of a body pays for parsing it, whether or not another screen has done so.
      if parsed.insert(ObjectIdentifier(body)).inserted { try spend(body.size * 4) }
      heap.bodiesRun.insert(ObjectIdentifier(body))
      stack.append((body, path))
      defer { stack.removeLast() }
      return try activate(in: outer ?? own, builds: result?.name == "View" || builds) {
        if let receiver { declare("self", as: receiver) }
        let this = context.this
        try binding()
        let statements = body.statements
        try run(statements, yieldsValue: statements.count == 1)
        finishing()
        writeBack = (this.map { heap.variables[$0].value }, [:])
      }
    }
    if outer != nil { return try work() }
    if receiver.map(isOfInterest) == true || given.contains(where: isOfInterest) { return try attend(work) }
    return digression.depth < deepestDigression(to: body, giving: result, isInitial: isInitial)
      ? try digress(to: body, work) : nil
  }

  func run(_ closure: Closure, in captured: Context, with arguments: [Value], builds: Bool) throws -> Value {
    try activate(in: captured, builds: builds) {
      // A closure of several parameters takes a tuple apart.
      let isTuple = arguments.count == 1 && arguments[0].recordType == ""
      let values = isTuple && closure.parameters.count > 1 ? arguments[0].parts : arguments
      let names = closure.parameters.isEmpty ? ["$0", "$1"] : closure.parameters
      for (place, name) in names.enumerated() {
        declare(name, as: place < values.count ? values[place] : isTuple ? arguments[0].parts.last ?? .none : unknown())
      }
      try run(closure.body, yieldsValue: closure.body.count == 1)
      writeBack = (nil, [:])
    }
  }

  /// Runs `work` as a call of its own, and returns what it returns.
  func activate(in inner: Context, builds: Bool = false, _ work: () throws -> Void) throws -> Value {
    let outer = (context: context, activation: activation, path: path, variables: heap.variables.count)
    (context, activation) = (inner, Activation(built: builds ? [] : nil))
    defer {
      (context, activation, path) = (outer.context, outer.activation, outer.path)
      heap.variables.removeLast(max(0, heap.variables.count - max(outer.variables, capturedVariables)))
    }
    try step(work)
    return activation.result ?? activation.built.map { Value(.list($0)) } ?? .none
  }

  /// Runs `work` as if it were written at a line of the project's, with no `self`.
  package func at<Result>(_ place: SourceLine, _ work: () throws -> Result) rethrows -> Result {
    let outer = context
    context = Context(file: place.file, line: place.line)
    defer { context = outer }
    return try work()
  }
}
