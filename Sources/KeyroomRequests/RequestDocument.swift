import Keyroom
import KeyroomText

private enum RequestKey: String, CaseIterable, SpelledByName {
  case strategy, layout, notification, options, events
  case device, orientation, scene, focus, keepVisible, keyboardHeight
  /// An entry of an import's answer has these, and is a request as it stands.
  case name, estimated

  static let vocabulary = Vocabulary<Self>(aliases: [("activeField", .focus), ("keep", .keepVisible)])
}

/// The top level of a request, which adjust, replay, navigation and audit share.
@usableFromInline
package struct RequestDocument: ~Copyable {
  var reader: RequestReader
  let root: JSONValue
  private(set) var strategy = Strategy.auto
  private(set) var options = RequestOptions()
  var scene = GivenLayout.blank
  /// False only after a fault.
  private(set) var hasLayout = false
  private(set) var notification: JSONValue?
  private(set) var events: JSONValue?
  /// The request to show if this one has the wrong shape.
  var example = SmallestRequest.layoutOnly
  private var choices = LayoutChoices()
  /// An object that stands for the call's parameters.
  private var parameters: JSONValue?
  /// Whether the body is a dump or a storyboard, with no JSON around it.
  private(set) var isPaste = false

  /// Decodes and scans `input`, and reads the parts that every route needs. `input` may be a dump or a storyboard alone.
  ///
  /// `parameters` is a JSON object, whose members replace those of the request.
  @inlinable @inline(__always)
  package static func read<Result>(
    _ input: UnsafeBufferPointer<UInt8>, strategy: Strategy? = nil, parameters: [UInt8]? = nil, limits: InputLimits,
    _ body: (inout RequestDocument) throws(InputError) -> Result
  ) throws(InputError) -> Result {
    try TextEncoding.withUTF8(input) { text throws(InputError) in
      var isRequest = false
      do throws(InputError) {
        return try JSONValue.read(text, limits: limits) { root throws(InputError) in
          var document = RequestDocument(root, limits: limits)
          guard let parameters else {
            isRequest = document.readMembers(strategy: strategy)
            return try body(&document)
          }
          return try read(parameters, limits: limits) { parameters throws(InputError) in
            isRequest = document.readMembers(strategy: strategy, parameters: parameters)
            return try body(&document)
          }
        }
      } catch {
        guard !isRequest else { throw error }
        return try read(paste: text, or: error, strategy: strategy, parameters: parameters, limits: limits, body)
      }
    }
  }

  @usableFromInline @inline(never)
  static func read<Result>(_ parameters: [UInt8], limits: InputLimits, _ body: (JSONValue) throws(InputError) -> Result)
    throws(InputError) -> Result
  {
    try JSONValue.read(file: parameters, limits: limits, body)
  }

  /// Reads a body that is no request. If it is no paste either, `error` says what is wrong with it.
  @usableFromInline @inline(never)
  static func read<Result>(
    paste text: UnsafeBufferPointer<UInt8>, or error: InputError, strategy: Strategy?, parameters: [UInt8]?,
    limits: InputLimits, _ body: (inout RequestDocument) throws(InputError) -> Result
  ) throws(InputError) -> Result {
    guard let file = try LayoutFile.ifPasted(text, limits: limits) else { throw error }
    return try JSONValue.read(file: parameters ?? Array("{}".utf8), limits: limits) { root throws(InputError) in
      var document = RequestDocument(root, limits: limits)
      (document.parameters, document.isPaste, document.strategy) = (root, true, strategy ?? .auto)
      _ = document.collectMembers(of: root, strategy: strategy)
      if let scene = document.reader.layout(of: file, choices: document.choices, inside: root) {
        (document.scene, document.hasLayout) = (scene, true)
      }
      return try body(&document)
    }
  }

  @usableFromInline
  init(_ root: JSONValue, limits: InputLimits) {
    self.root = root
    reader = RequestReader(limits: limits)
  }

  /// A `chosen` strategy, from the path or a flag, replaces the body's. Returns whether the request names a layout.
  @usableFromInline @discardableResult
  mutating func readMembers(strategy chosen: Strategy?, parameters: JSONValue? = nil) -> Bool {
    guard root.isObject else {
      reader.reportShape("Expected a JSON object with a layout, but found \(root.summary).", at: root)
      return false
    }
    let layout = collectMembers(of: root, strategy: chosen)
    if let parameters {
      self.parameters = parameters
      if parameters["keyboardHeight"] != nil { notification = nil }
      _ = collectMembers(of: parameters, strategy: chosen)
    }
    strategy = chosen ?? strategy
    guard let layout else {
      reportMissing("layout")
      return false
    }
    hasLayout = reader.read(layout: layout, choices: choices, into: &scene)
    return true
  }

  /// Returns the layout, which can be read only once the other members are known.
  private mutating func collectMembers(of object: JSONValue, strategy chosen: Strategy?) -> JSONValue? {
    var layout: JSONValue?
    var members = MemberCursor<RequestKey>(object)
    while let (key, value) = members.next(&reader) {
      switch key {
      case .strategy:
        strategy = reader.word(value) ?? .auto
        if let chosen, chosen != strategy {
          reader.warn(.ignoredKey, "\(chosen) was asked for, and is used.", at: value)
        }
      case .layout: layout = value
      case .notification, .keyboardHeight:
        if notification != nil { reader.report("Give a notification or a keyboardHeight, not both.", at: value) }
        notification = value
      case .name, .estimated: break
      case .options: options = reader.options(value)
      case .events: events = value
      case .device: choices.device = value
      case .orientation: choices.orientation = value
      case .scene: choices.scene = value
      case .focus: choices.focus = value
      case .keepVisible: choices.keepVisible = value
      }
    }
    return layout
  }

  mutating func reportMissing(_ key: String) {
    if root.isObject { reader.reportShape("The request has no \(key).", at: root, missing: key) }
  }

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

  /// The member whose key is `name`, whatever its case and separators.
  package func member(looselyNamed name: String) -> JSONValue? {
    let wanted = FoldedName(name)
    return members.first { member in
      member.key.withText { $0.count >= wanted.bytes.count && FoldedName(utf8: $0) == wanted }
    }?.value
  }
}
