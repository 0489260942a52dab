import KeyroomSyntax

extension Invocation {
  /// What the method may be called in the other language: `move(to:)` is `moveTo:`, and `init(x:)` is `initWithX:`.
  var otherNames: [String] {
    if let label = labels.first ?? nil { return [name + "With" + label.capitalised, name + label.capitalised, name] }
    return [name] + (name.beforeWith.map { [$0] } ?? [])
  }
}

extension Method {
  /// What a call gives each parameter, with nil for a default. Nil if the labels don't fit.
  func arguments(from call: Invocation) -> [Value?]? {
    var next = 0
    var values: [Value?] = []
    for (place, parameter) in parameters.enumerated() {
      var fits = next < call.labels.count && call.labels[next] == parameter.label
      if next == call.firstTrailing {
        let takesClosure = parameter.type?.name.isEmpty != false || parameter.defaultValue == nil
        fits = takesClosure || parameters.count - place <= call.labels.count - next
      }
      if parameter.isVariadic {
        let count =
          fits
          ? 1 + call.labels[(next + 1)...].prefix(max(0, call.firstTrailing - next - 1)).prefix { $0 == nil }.count : 0
        values.append(Value(list: Array(call.arguments[next..<next + count])))
        next += count
        continue
      }
      guard fits || parameter.defaultValue != nil else { return nil }
      values.append(fits ? call.arguments[next] : nil)
      next += fits ? 1 : 0
    }
    return next == call.arguments.count ? values : nil
  }

  func looseArguments(from call: Invocation) -> [Value?]? {
    guard parameters.count == call.arguments.count else { return nil }
    let fits = zip(parameters, call.labels).dropFirst().allSatisfy { $0.label == $1 || $1 == nil }
    let isOtherMethod = name == call.name && call.labels.first.flatMap { $0 } != nil && place.file.hasSuffix(".swift")
    return fits && !isOtherMethod ? call.arguments : nil
  }
}
