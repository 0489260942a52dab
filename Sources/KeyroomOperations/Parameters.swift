import Keyroom
import KeyroomReports
import KeyroomText

/// A call's query parameters, or the flags that stand for them.
package struct Parameters: Sendable {
  private var values: [(name: String, value: String)] = []
  private(set) var warnings: [Warning] = []

  /// A name that `operation` does not read gets a warning. Letter case and separators in a name make no difference.
  package init(_ items: [(name: String, value: String)], for operation: Operation) {
    guard !items.isEmpty else { return }
    let known = operation.parameters + ["format", "pretty"]
    for (written, value) in items {
      // `device` and `devices` are one slip apart, and can mean only one thing in any operation.
      let name = FoldedName(written).text
      if let meant = known.first(where: {
        [name, name + "s", String(name.dropLast(name.last == "s" ? 1 : 0))].contains(FoldedName($0).text)
      }) {
        values.append((meant, value))
      } else if warnings.count < InputLimits.mostFaults {
        let detail = "The parameter \(quoted(written)) is not known here, and is ignored."
        warnings.append(Warning(.unknownParameter, detail + Suggestion.sentence(for: written, among: known)))
      }
    }
  }

  package init() {}

  var isEmpty: Bool { values.isEmpty }

  package mutating func add(_ name: String, _ value: String) {
    values.append((name, value))
  }

  /// The one value of a parameter. Two different ones are an error.
  package func text(_ name: StaticString) throws(InputError) -> String? {
    guard !values.isEmpty else { return nil }
    let given = all(name)
    guard given.allSatisfy({ $0 == given[0] }) else {
      throw Self.fault(name, "It is given twice, with different values.")
    }
    return given.first
  }

  func word<Meaning: SpelledByName>(_ name: StaticString) throws(InputError) -> Meaning? {
    guard let text = try text(name) else { return nil }
    return try Self.meaning(of: text, for: name)
  }

  /// A parameter with no value is true.
  func isSet(_ name: StaticString) throws(InputError) -> Bool {
    guard let text = try text(name) else { return false }
    if text.isEmpty { return true }
    return try Self.meaning(of: text, for: name)
  }

  func length(_ name: StaticString) throws(InputError) -> Double? {
    guard let text = try text(name) else { return nil }
    guard let length = Double(text), length >= 0, length.isUsable else {
      throw Self.fault(name, "Expected 0 or more points, but found \(quoted(text)).")
    }
    return length
  }

  /// The values of a parameter that is repeated, or that holds a list with commas.
  func list(_ name: StaticString) throws(InputError) -> [String]? {
    let given = all(name)
    guard !given.isEmpty else { return nil }
    var items: [String] = []
    for item in given.flatMap({ $0.split(separator: ",") }) {
      // A model identifier, such as iPhone14,6, has a comma of its own.
      if !items.isEmpty, item.allSatisfy(\.isNumber) {
        items[items.count - 1] += ",\(item)"
      } else {
        items.append(String(item))
      }
    }
    guard !items.isEmpty else { throw Self.fault(name, "The list is empty.") }
    return items
  }

  package func format(among offered: [OutputFormat]) throws(InputError) -> OutputFormat? {
    guard let text = try text("format") else { return nil }
    if let format = offered.first(where: { $0.name == text.lowercased() }) { return format }
    throw Self.fault("format", "\(quoted(text)) is not one of \(offered.map(\.name).joined(separator: ", ")).")
  }

  package func indented(_ answer: [UInt8], in format: OutputFormat, limits: InputLimits = InputLimits())
    throws(InputError) -> [UInt8]
  {
    let isPretty = try isSet("pretty")
    return isPretty && format == .json ? try JSONIndenter.indent(answer, within: limits) : answer
  }

  static func meaning<Meaning: SpelledByName>(of text: String, for name: StaticString) throws(InputError) -> Meaning {
    guard let meaning = Meaning.vocabulary.meaning(of: text) else {
      throw fault(name, Meaning.vocabulary.refusal(of: text))
    }
    return meaning
  }

  static func device(named text: String, for name: StaticString) throws(InputError) -> Device {
    guard let device = Device.named(text) else { throw fault(name, Device.explainUnknown(text)) }
    return device
  }

  func all(_ name: StaticString) -> [String] {
    let wanted = name.description
    return values.filter { $0.name == wanted }.map(\.value)
  }

  static func fault(_ name: StaticString, _ detail: String) -> InputError {
    var fault = InputError.Fault(detail)
    fault.parameter = name.description
    return InputError(.meaning, faults: [fault])
  }
}

extension Warning.Code {
  fileprivate static let unknownParameter = Warning.Code("unknown-parameter")
}
