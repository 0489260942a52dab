import Keyroom
import KeyroomProjects
import KeyroomRequests
import KeyroomText

extension Configuration {
  /// The newest form of the file that this release reads. A file that gives no version is of version 1.
  private static var version: Int { 1 }

  /// Reads the file, and names every fault. An unknown key is one, since a misspelt setting would silently not apply.
  package init(_ bytes: [UInt8], limits: InputLimits) throws(InputError) {
    self = try JSONValue.read(file: bytes, limits: limits) { root throws(InputError) in
      var reader = RequestReader(limits: limits)
      var configuration = Configuration()
      if let stated = root["version"], let version = reader.integer(stated), version != Self.version {
        throw .meaning("This release of Keyroom reads version \(Self.version), not \(version).", pointer: "/version")
      }
      for (key, value) in try reader.members(of: root, as: Key.self) {
        switch key {
        case .version: break
        case .exclude: configuration.exclude = PathPatterns(try reader.texts(value))
        case .devices: configuration.devices = try reader.choice(value, ScreenChoice.devicesToCheck)
        case .orientations: configuration.orientations = try reader.choice(value, ScreenChoice.orientations)
        case .deploymentTarget: configuration.deploymentTarget = reader.system(value)
        case .rules: configuration.rules = try reader.rules(value)
        case .scenes: configuration.scenes = try reader.scenes(value)
        }
      }
      guard reader.faults.isEmpty else { throw InputError(.meaning, faults: reader.faults) }
      return configuration
    }
  }

  private enum Key: String, CaseIterable, SpelledByName {
    case version, exclude, devices, orientations, deploymentTarget, rules, scenes

    static let vocabulary = Vocabulary<Self>(aliases: [("excluded", .exclude), ("severities", .rules)])
  }
}

private enum SceneKey: String, CaseIterable, SpelledByName {
  case primaryButton, handling, orientations

  static let vocabulary = Vocabulary<Self>(aliases: [("button", .primaryButton)])
}

extension Configuration.RuleSetting: SpelledByName {
  static let vocabulary = Vocabulary<Self>(
    names: Diagnostic.Severity.allCases.reversed().map { ($0.rawValue, .severity($0)) } + [("off", .off)])
}

extension Coverage.Handling: SpelledByName { package static let vocabulary = Vocabulary<Self>() }

extension RequestReader {
  /// An object's members, less the nulls. A key that is given twice is a fault.
  private mutating func members(of object: JSONValue) throws(InputError) -> [(name: String, value: JSONValue)] {
    guard isObject(object, "an object") else { return [] }
    var (members, seen) = ([(name: String, value: JSONValue)](), Set<String>())
    for (key, value) in object.members where !value.isNull {
      try limits.spend(InputLimits.workPerEntry)
      let name = key.string ?? ""
      if !seen.insert(name).inserted { report("\(quoted(name)) is given twice. Keep one.", at: value) }
      members.append((name, value))
    }
    return members
  }

  fileprivate mutating func members<Key: SpelledByName>(
    of object: JSONValue, as _: Key.Type
  ) throws(InputError) -> [(Key, JSONValue)] {
    try members(of: object).compactMap { name, value in
      if let key = Key.vocabulary.meaning(of: name) { return (key, value) }
      report("The key \(Key.vocabulary.refusal(of: name))", at: value)
      return nil
    }
  }

  /// A list of strings, or one alone.
  fileprivate mutating func texts(_ value: JSONValue) throws(InputError) -> [String] {
    try limits.spend(value.elements.count * InputLimits.workPerEntry)
    return (value.isArray ? Array(value.elements) : [value]).compactMap { text($0) }
  }

  fileprivate mutating func choice<Element>(
    _ value: JSONValue, _ meaning: ([String]) throws(InputError) -> [Element]
  ) throws(InputError) -> [Element]? {
    let names = try texts(value)
    if value.isArray, value.elements.count == 0 { report("The list is empty. Name one or more.", at: value) }
    do {
      return try meaning(names)
    } catch {
      report(error, inside: value)
      return nil
    }
  }

  /// The major version of iOS in `"15.0"` or `15`.
  fileprivate mutating func system(_ value: JSONValue) -> Int? {
    let major = (value.string ?? value.number?.readable).flatMap(ScreenSupport.system)
    if let major, (1..<100).contains(major) { return major }
    expected("a version of iOS, such as \"15.0\"", at: value)
    return nil
  }

  fileprivate mutating func rules(_ object: JSONValue) throws(InputError) -> [String: Configuration.RuleSetting] {
    let ids = Rules.all.map { $0.id }
    var rules: [String: Configuration.RuleSetting] = [:]
    for (id, value) in try members(of: object) {
      if !ids.contains(id) { report("\(quoted(id)) is no rule.\(Suggestion.sentence(for: id, among: ids))", at: value) }
      rules[id] = word(value)
    }
    return rules
  }

  fileprivate mutating func scenes(_ object: JSONValue) throws(InputError) -> [String: SceneSettings] {
    var scenes: [String: SceneSettings] = [:]
    for (name, scene) in try members(of: object) {
      for (key, value) in try members(of: scene, as: SceneKey.self) {
        switch key {
        case .primaryButton: scenes[name, default: .init()].primaryButton = text(value)
        case .handling: scenes[name, default: .init()].handling = word(value)
        case .orientations: scenes[name, default: .init()].orientations = try choice(value, ScreenChoice.orientations)
        }
      }
    }
    return scenes
  }
}
