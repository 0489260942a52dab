import Keyroom
import KeyroomText

/// The words by which flags, parameters and the configuration choose screens.
package enum ScreenChoice {
  /// Each name is a model, `iphones`, `ipads` or `all`.
  package static func devices(named names: [String]) throws(InputError) -> [Device] {
    try devices(named: names, groupsOf: Device.representatives)
  }

  /// The same, but the 3.5-inch iPhone counts only by its own name.
  package static func devicesToCheck(named names: [String]) throws(InputError) -> [Device] {
    try devices(named: names, groupsOf: Device.representatives.filter { $0.id != "iphone-4s" })
  }

  private static func devices(named names: [String], groupsOf models: [Device]) throws(InputError) -> [Device] {
    try unique(names) { name throws(InputError) in
      switch name.lowercased() {
      case "all": return models
      case "iphones", "phones": return models.filter { $0.idiom == .phone }
      case "ipads", "pads": return models.filter { $0.idiom == .pad }
      default:
        guard let device = Device.named(name) else { throw .meaning(Device.explainUnknown(name)) }
        return [device]
      }
    }
  }

  /// Each name is an orientation, or `both`.
  package static func orientations(named names: [String]) throws(InputError) -> [Orientation] {
    try unique(names) { name throws(InputError) in
      if ["both", "all"].contains(name.lowercased()) { return Orientation.allCases }
      guard let orientation = Orientation.vocabulary.meaning(of: name) else {
        throw .meaning(Orientation.vocabulary.refusal(of: name))
      }
      return [orientation]
    }
  }

  private static func unique<Element: Hashable>(
    _ names: [String], _ meaning: (String) throws(InputError) -> [Element]
  ) throws(InputError) -> [Element] {
    var (seenNames, seen) = (Set<String>(), Set<Element>())
    return try names.filter { seenNames.insert($0).inserted }.map(meaning).joined().filter { seen.insert($0).inserted }
  }
}
