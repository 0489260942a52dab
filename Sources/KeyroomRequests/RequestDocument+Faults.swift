import Keyroom
import KeyroomText

// Gathers what the reader and the engine found, and points at it as the request was written.

extension RequestDocument {
  package var hasWarnings: Bool { !reader.warnings.isEmpty }

  /// About the request as it was read.
  package var warnings: [Warning] {
    guard parameters != nil else { return reader.warnings }
    return reader.warnings.map { warning in
      var warning = warning
      if isPaste || parameter(at: warning.pointer ?? "") != nil { warning.pointer = nil }
      return warning
    }
  }

  /// The name of the parameter that a pointer leads into.
  private func parameter(at pointer: String) -> String? {
    pointer.split(separator: "/").first.map(String.init).flatMap { parameters?[$0] == nil ? nil : $0 }
  }

  /// The layout, even if reading found faults in it or elsewhere.
  @inline(__always)
  func givenLayout() throws(InputError) -> GivenLayout {
    guard hasLayout else { throw failure(adding: []) }
    return scene
  }

  /// What the engine made of the request, unless it or the reader found faults. Those are thrown together.
  @inlinable @inline(__always)
  package func accept<Value>(_ outcome: consuming Result<Value, InputError>) throws(InputError) -> Value {
    switch outcome {
    case .success(let value):
      guard !hasFaults else { throw failure(adding: []) }
      return value
    case .failure(let error): throw failure(adding: error.faults)
    }
  }

  @usableFromInline var hasFaults: Bool { !reader.faults.isEmpty }

  @usableFromInline
  func failure(adding engineFaults: [InputError.Fault]) -> InputError {
    var faults = reader.faults
    for var fault in engineFaults.prefix(InputLimits.mostFaults) {
      guard reader.limits.budget?.spend(costOfPointer) != false else { return .meaning(reader.limits.tooMuchWork) }
      fault.pointer = pointerAsWritten(fault.pointer)
      if !faults.contains(where: { $0.pointer == fault.pointer && $0.line == fault.line }) { faults.append(fault) }
    }
    // An error carries no warnings, so each fault takes along the stray key that may have caused it.
    for index in faults.indices {
      guard let stray = reader.strayKeys.first(where: { $0.homes.contains(faults[index].pointer) }) else { continue }
      faults[index].detail += " " + stray.detail
    }
    if let index = reader.shapeFault, faults.indices.contains(index) { faults[index].detail += example.sentence }
    for index in faults.indices {
      faults[index].parameter = parameter(at: faults[index].pointer)
      if isPaste || faults[index].parameter != nil { faults[index].pointer = "" }
    }
    return InputError(.meaning, faults: Array(faults.prefix(InputLimits.mostFaults)))
  }

  /// Following a pointer passes each view and each skipped member at most once.
  private var costOfPointer: Int { ReadingCost.message + reader.viewCount + reader.skippedCount * ReadingCost.listed }

  /// The engine points with the documented keys. The request may spell them otherwise, or hold them elsewhere.
  private func pointerAsWritten(_ pointer: String) -> String {
    var steps = pointer.split(separator: "/")[...]
    var value = root
    if steps.count >= 2, steps[0] == "layout",
      let chosen = steps[1] == "focus" ? choices.focus : steps[1] == "keepVisible" ? choices.keepVisible : nil
    {
      (value, steps) = (chosen, steps.dropFirst(2))
    }
    while let step = steps.first, let next = value.part(named: step) {
      (value, steps) = (next, steps.dropFirst())
    }
    return value.pointer + (value.isString ? "" : steps.map { "/" + $0 }.joined())
  }
}

extension JSONValue {
  /// What one step of a pointer leads to. A notification may keep its duration and curve in `userInfo`.
  fileprivate func part(named name: Substring) -> JSONValue? {
    if isArray { return Int(name).flatMap { place in elements.dropFirst(place).first { _ in true } } }
    return member(looselyNamed: String(name))
      ?? member(looselyNamed: "userInfo")?.member(looselyNamed: "UIKeyboardAnimation\(name)UserInfoKey")
  }
}
