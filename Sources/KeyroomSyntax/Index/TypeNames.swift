/// Says which type a name means, through nesting, modules and aliases.
struct TypeNames {
  private let declared: Set<String>
  private let aliases: [String: String]
  /// The names that some type or alias has inside another. Any other name means the same in every scope.
  private let nested: Set<String>

  /// Aliases can make a circle.
  private static var mostAliasesInARow: Int { 16 }

  init(_ files: [SourceFile]) {
    declared = Set(files.lazy.flatMap(\.types).filter { $0.kind != .extension }.map(\.name))
    aliases = files.reduce(into: [:]) { all, file in all.merge(file.aliases) { first, _ in first } }
    let dotted = (Array(declared) + aliases.keys).filter(\.hasDot)
    nested = Set(dotted.flatMap { $0.split(separator: ".").dropFirst().map(String.init) })
  }

  /// The full name of the project's type, or else the name of the type from outside.
  func resolved(_ name: String, from scope: String?) -> String {
    var (name, scope) = (name, scope)
    for step in 0..<Self.mostAliasesInARow {
      guard let full = known(name, from: scope) else {
        return step > 0 ? name.split(separator: ".").last.map(String.init) ?? name : name
      }
      guard !declared.contains(full), let target = aliases[full] else { return full }
      (name, scope) = (target, full.lastIndex(of: ".").map { String(full[..<$0]) })
    }
    return name.split(separator: ".").last.map(String.init) ?? name
  }

  private func known(_ name: String, from scope: String?) -> String? {
    var parents = scope != nil && (name.hasDot || nested.contains(name)) ? scope?.split(separator: ".") ?? [] : []
    while !parents.isEmpty {
      let full = parents.joined(separator: ".") + "." + name
      if isKnown(full) { return full }
      parents.removeLast()
    }
    if isKnown(name) { return name }
    guard name.hasDot else { return nil }
    let withoutModule = String(name.drop { $0 != "." }.dropFirst())
    return isKnown(withoutModule) ? withoutModule : nil
  }

  func isAlias(_ name: String) -> Bool { aliases[name] != nil }

  private func isKnown(_ name: String) -> Bool { declared.contains(name) || isAlias(name) }
}

extension String {
  var hasDot: Bool {
    var name = self
    return name.withUTF8 { $0.contains(UInt8(ascii: ".")) }
  }
}
