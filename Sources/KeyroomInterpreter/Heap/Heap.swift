import KeyroomSyntax

package struct ObjectID: Hashable, Comparable, Sendable {
  package let index: Int

  package static func < (a: ObjectID, b: ObjectID) -> Bool { a.index < b.index }
}

/// All that running code can change. It is a value, so a copy can follow another course of events.
package struct Heap {
  package struct Object {
    package let type: RuntimeType
    /// Where it exists. A write that is as certain as that replaces the old value outright.
    package let birth: Condition
    package var slots: [String: Value] = [:]
    package var interest = Interest.none
    /// Code that was not run may have changed its variables.
    package var past = Past.none
  }

  /// Calls that involve an object of interest to the framework are followed to any depth.
  package enum Interest {
    case none
    case own
    /// An object that holds it is of interest too.
    case shared
  }

  package enum Past {
    case none
    /// Whoever made it may have set some of its properties.
    case configured
    /// It may have been in use for any length of time, as a singleton has.
    case any
  }

  struct Variable {
    var value: Value
    let birth: Condition
    let type: TypeName?
    /// How many loops of unknown length were running when it was declared.
    let repetition: Int
    let serial: Int
  }

  /// Where a variable is. A closure can outlive the heap that it was made on, so the index alone does not tell.
  struct Address {
    let index: Int
    let serial: Int
  }

  var objects: [Object] = []
  var variables: [Variable] = []
  /// A closure may use the variables below this index, so they are never freed.
  var capturedVariables = 0
  /// Globals and static properties, by where they are declared and their names.
  var globals: [String: Value] = [:]
  /// What was stored in a member of an unknown value, by the id that the member has.
  var overrides: [Int: Value] = [:]
  /// What holds wherever the app has not crashed.
  package internal(set) var survival = Condition.always
  /// The bodies that have run.
  package var bodiesRun: Set<ObjectIdentifier> = []

  package subscript(object: ObjectID) -> Object {
    get { objects[object.index] }
    _modify { yield &objects[object.index] }
  }

  /// Nil for a variable of another course of events.
  subscript(address: Address) -> Variable? {
    address.index < variables.count && variables[address.index].serial == address.serial
      ? variables[address.index] : nil
  }

  package var objectIDs: some Collection<ObjectID> { objects.indices.lazy.map(ObjectID.init) }

  /// What it costs to copy.
  package var size: Int { objects.count + variables.count + globals.count + overrides.count + bodiesRun.count }
}
