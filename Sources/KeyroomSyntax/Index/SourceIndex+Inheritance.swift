extension SourceIndex {
  /// Source can make a chain of any length, or a circle. No real one comes near this.
  static var longestLineage: Int { 64 }

  /// Nearest first, through the project's classes and on through those from outside.
  package func superclasses(of type: SourceType) -> [String] { ancestry(of: type).superclasses }

  /// The types that give `type` its members, in the order that a name is looked up: itself, its superclasses (with
  /// the project's extensions of UIKit's), and then the protocols that those adopt.
  package func lineage(of type: SourceType) -> [SourceType] { ancestry(of: type).lineage }

  /// Whether `name` is a superclass or an adopted protocol, at any depth.
  package func inherits(_ type: SourceType, from name: String) -> Bool {
    let names = ancestry(of: type).names
    return names.contains(name) || names.contains(resolved(name, from: nil))
  }

  /// The types that inherit from `type` or adopt it, at any depth.
  package func subclasses(of type: SourceType) -> [SourceType] {
    let heirs = heirsByName.value {
      types.reduce(into: [:]) { table, heir in
        for name in heir.inherited { table[resolved(name, from: heir.name), default: []].append(heir) }
      }
    }
    var (found, seen, visited) = ([type], Set([type.name]), 0)
    while visited < found.count {
      found += heirs[found[visited].name, default: []].filter { seen.insert($0.name).inserted }
      visited += 1
    }
    return Array(found.dropFirst())
  }

  struct Ancestry {
    var superclasses: [String] = []
    var lineage: [SourceType] = []
    /// Of every superclass and protocol, both as written and with aliases followed.
    var names: Set<String> = []
  }

  private func ancestry(of type: SourceType) -> Ancestry {
    ancestries.value(for: ObjectIdentifier(type)) {
      var found = Ancestry()
      while found.superclasses.count < Self.longestLineage,
        let parent = superclass(of: found.superclasses.last ?? type.name), parent != type.name,
        found.names.insert(parent).inserted
      {
        found.superclasses.append(parent)
      }
      found.lineage = [type] + found.superclasses.compactMap { self.type(named: $0) }
      var visited = 0
      while visited < found.lineage.count {
        let heir = found.lineage[visited]
        for written in heir.inherited {
          let name = resolved(written, from: heir.name)
          found.names.formUnion([written, name])
          guard found.lineage.count < Self.longestLineage, let parent = self.type(named: name) else { continue }
          if !found.lineage.contains(where: { $0 === parent }) { found.lineage.append(parent) }
        }
        visited += 1
      }
      return found
    }
  }

  private func superclass(of name: String) -> String? {
    guard let type = type(named: name), type.kind == .class else { return outsideSuperclasses[name] }
    guard let written = type.declarations[0].inherited.first else { return nil }
    let parent = resolved(written, from: name)
    return self.type(named: parent)?.kind == .protocol ? nil : parent
  }
}
