import KeyroomSyntax

/// A type with all that it inherits, from the project and from outside it.
package final class RuntimeType {
  package let name: String
  /// Its own name, and then those of its superclasses.
  package let ancestors: [String]
  /// The project's types and extensions that give it members, in the order that a name is looked up.
  package let lineage: [SourceType]
  private let names: Set<String>
  private(set) lazy var cases = lineage.first?.cases ?? []
  private lazy var caseNames = Set(cases.map(\.name))
  private var methodsByName: [String: [Method]] = [:]
  private var propertiesByName: [String: [Property]] = [:]

  /// `base` is a class that it is known to descend from, where its source or that of a superclass is absent.
  init(_ written: String, base: String?, program: Program) {
    name = program.index.type(named: written)?.name ?? written
    var ancestors: [String] = []
    for start in [name, base].compactMap({ $0 }) {
      let chain =
        program.index.type(named: start).map { [start] + program.index.superclasses(of: $0) }
        ?? Array(sequence(first: start) { program.outsideSuperclasses[$0] })
      ancestors += chain.filter { !ancestors.contains($0) }
    }
    self.ancestors = ancestors
    let own = ancestors.compactMap(program.index.type(named:))
    var seen: Set<String> = []
    lineage = (own + own.flatMap(program.index.lineage)).filter { seen.insert($0.name).inserted }
    names = Set(ancestors + lineage.flatMap(\.inherited))
  }

  /// Whether `other` is this type, a superclass, or a protocol that it adopts.
  package func isKind(of other: String) -> Bool { names.contains(other) }

  func hasCase(_ name: String) -> Bool { caseNames.contains(name) }

  /// The types of its lineage that the project declares for it, without the extensions of outside types.
  package var ownLineage: [SourceType] { lineage.filter { $0.kind != .extension } }

  /// Nearest first.
  package func methods(named name: String) -> [Method] {
    if let known = methodsByName[name] { return known }
    let found = lineage.flatMap { $0.methods(named: name) }
    methodsByName[name] = found
    return found
  }

  /// Nearest first. What a Swift protocol only asks for is not among them, since UIKit may be what gives it.
  package func properties(named name: String) -> [Property] {
    if let known = propertiesByName[name] { return known }
    let found = lineage.flatMap { type in
      type.properties(named: name).filter {
        type.kind != .protocol || type.name == self.name || $0.getter != nil || !$0.place.file.hasSuffix(".swift")
      }
    }
    propertiesByName[name] = found
    return found
  }

  /// Whether `super`, written in the type `owner`, reaches a member of `declarer`.
  func isAbove(_ declarer: String?, _ owner: String?) -> Bool {
    let places = [declarer, owner].map { name in lineage.firstIndex { $0.name == name } ?? -1 }
    return places[0] > places[1]
  }
}
