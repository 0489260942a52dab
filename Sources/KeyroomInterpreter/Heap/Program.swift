import KeyroomSyntax
import Synchronization

/// An app's source, with what can be told of the code that a run does not reach. Runs on any thread share one.
package final class Program: Sendable {
  package let index: SourceIndex
  let outsideSuperclasses: [String: String]
  private let changeable = Mutex<[String: Bool]>([:])

  package init(_ index: SourceIndex, outsideSuperclasses: [String: String]) {
    self.index = index
    self.outsideSuperclasses = outsideSuperclasses
  }

  package func type(named name: String, base: String? = nil) -> RuntimeType {
    RuntimeType(name, base: base, program: self)
  }

  /// Whether any code gives a variable another value than its first.
  func mayChange(_ property: Property) -> Bool {
    guard !property.modifiers.contains("let") else { return false }
    let name = property.name
    if let known = changeable.withLock({ $0[name] }) { return known }
    let spellings = [name, "_" + name, name.setterName]
    let changes = spellings.contains { spelling in
      index.files(mentioning: spelling).contains { spelling == name.setterName || $0.changes(spelling, asMember: false) }
    }
    changeable.withLock { $0[name] = changes }
    return changes
  }

  /// The files whose code may hold an object of this type: those that name it, a superclass or a protocol of its own.
  package func users(of type: RuntimeType) -> [SourceFile] {
    var seen: Set<String> = []
    return type.ownLineage.flatMap { index.files(mentioning: String($0.name.split(separator: ".").last ?? "")) }
      .filter { seen.insert($0.path).inserted }
  }
}

extension String {
  /// `setFrame` for `frame`.
  package var setterName: String { "set" + capitalised }

  package var capitalised: String { prefix(1).uppercased() + dropFirst() }
  package var decapitalised: String { prefix(1).lowercased() + dropFirst() }
}
