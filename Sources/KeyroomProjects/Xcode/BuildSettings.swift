import Keyroom

/// The build settings of an iOS build in one configuration. Each layer overrides the earlier, and may inherit from them.
struct BuildSettings {
  /// The `.xcconfig` files that went into it, and those that should have.
  var files: [String] = []
  var notFound: [PassedOverFile] = []
  /// The folder that holds `Pods`, if CocoaPods' settings are among the files.
  var podsHome: String?
  /// Every value that each name was given, lowest layer first.
  private var values: [String: [String]] = [:]
  /// What a condition such as `[sdk=iphoneos*]` is tested against.
  private let build: [Substring: String]

  /// Of all the values that one look-up visits. This ends a cycle, and a setting that doubles at each step.
  private static var mostCharacters: Int { 4096 }
  private static var mostReferences: Int { 64 }
  static var workPerLookUp: Int { 5 * mostCharacters }

  init(configuration: String = "Release") {
    build = ["config": configuration, "sdk": "iphoneos", "arch": "arm64", "variant": "normal"]
    values = ["CONFIGURATION": [configuration], "PLATFORM_NAME": ["iphoneos"]]
  }

  /// `key` may have conditions, as in `NAME[config=Release][sdk=*]` or `NAME[config=Release,sdk=*]`.
  mutating func set(_ key: String, to value: String) {
    let parts = key.split { "[],".contains($0) }.map(\.trimmed).filter { !$0.isEmpty }
    guard let name = parts.first, parts.dropFirst().allSatisfy(holds) else { return }
    values[name, default: []].append(value)
  }

  /// A setting with its references expanded. It is `nil` if it is unset or empty.
  subscript(name: String) -> String? {
    let value = expanding("$(\(name))").trimmed
    return value.isEmpty ? nil : value
  }

  func expanding(_ text: String) -> String {
    var allowance = Allowance()
    return expanding(text, in: nil, allowance: &allowance)
  }

  private struct Allowance {
    var references = BuildSettings.mostReferences
    var characters = BuildSettings.mostCharacters
  }

  private func holds(_ condition: String) -> Bool {
    let sides = condition.split(separator: "=", maxSplits: 1).map(\.trimmed)
    guard sides.count == 2 else { return false }
    guard let actual = build[sides[0][...]] else { return sides[1] == "*" }
    // An SDK's name ends with its version, which is not known.
    if sides[0] == "sdk", sides[1].hasPrefix(actual) { return true }
    let pieces = sides[1].split(separator: "*", omittingEmptySubsequences: false)
    guard pieces.count > 1, actual.hasPrefix(pieces[0]) else { return sides[1] == actual }
    var rest = actual.dropFirst(pieces[0].count)
    for piece in pieces.dropFirst().dropLast() where !piece.isEmpty {
      guard let found = rest.firstRange(of: piece) else { return false }
      rest = rest[found.upperBound...]
    }
    return rest.hasSuffix(pieces[pieces.count - 1])
  }

  /// `owner` is the setting that the text is a value of, and that value's place among its layers.
  private func expanding(_ text: String, in owner: (name: String, layer: Int)?, allowance: inout Allowance) -> String {
    allowance.characters -= text.utf8.count
    guard allowance.characters >= 0 else { return "" }
    // The text before each `$(` that is still open, and then the text so far.
    var open: [String] = []
    var current = ""
    var rest = text[...]
    while let character = rest.popFirst() {
      let bareName = character == "$" ? rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" } : ""
      if character == "$", rest.first == "(" || rest.first == "{" {
        rest.removeFirst()
        open.append(current)
        current = ""
      } else if !bareName.isEmpty {
        rest = rest[bareName.endIndex...]
        current += value(of: String(bareName), in: owner, allowance: &allowance)
      } else if character == ")" || character == "}", let before = open.popLast() {
        current = before + value(of: current, in: owner, allowance: &allowance)
      } else {
        current.append(character)
      }
    }
    return current
  }

  /// `reference` is a name with any operators, such as `OLDEST:default=15.0`.
  private func value(of reference: String, in owner: (name: String, layer: Int)?, allowance: inout Allowance) -> String
  {
    let parts = reference.split(separator: ":", omittingEmptySubsequences: false)
    let inherited = owner.flatMap { parts[0] == "inherited" || parts[0] == $0.name ? $0 : nil }
    let name = inherited?.name ?? String(parts[0])
    var value = ""
    if allowance.references > 0, let layers = values[name]?.prefix(inherited?.layer ?? .max), let text = layers.last {
      allowance.references -= 1
      value = expanding(text, in: (name, layers.count - 1), allowance: &allowance)
    }
    return parts.dropFirst().reduce(value, Self.applying)
  }

  private static func applying(to value: String, _ operation: Substring) -> String {
    let replacingSigns = { (filler: Character) in String(value.map { $0.isLetter || $0.isNumber ? $0 : filler }) }
    return switch operation {
    case "lower": value.lowercased()
    case "upper": value.uppercased()
    case "identifier", "c99extidentifier": replacingSigns("_")
    case "rfc1034identifier": replacingSigns("-")
    case "base": FilePath.stem(of: value)
    case "file": FilePath.name(of: value)
    case "dir": FilePath.folder(of: value) + "/"
    default: value.isEmpty && operation.hasPrefix("default=") ? String(operation.dropFirst("default=".count)) : value
    }
  }
}
