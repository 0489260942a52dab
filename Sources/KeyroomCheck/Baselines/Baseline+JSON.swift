import Keyroom
import KeyroomRequests
import KeyroomText

extension Baseline {
  /// Version 1 had no `command` and no `sceneID`, and its paths were as typed.
  private static var version: Int { 2 }

  /// Reads a baseline of any version, which must be one of `command`'s.
  package init(_ bytes: [UInt8], for command: Command) throws(InputError) {
    self = try JSONValue.read(file: bytes, limits: InputLimits()) { root throws(InputError) in
      var reader = RequestReader(limits: InputLimits())
      guard let version = root.member(looselyNamed: "version").flatMap({ reader.integer($0) }),
        (1...Self.version).contains(version), let accepted = root.member(looselyNamed: "accepted"), accepted.isArray
      else { throw .meaning("Expected a baseline of version 1 or \(Self.version), as --write-baseline writes it.") }
      let writer = root.member(looselyNamed: "command")?.string ?? Command.audit.rawValue
      guard writer == command.rawValue else {
        throw .meaning("This baseline is for the command \(quoted(writer)). Give \(command.rawValue) one of its own.")
      }
      var baseline = Baseline(command, entries: accepted.elements.compactMap { reader.entry($0, for: command) })
      guard reader.faults.isEmpty else { throw InputError(.meaning, faults: reader.faults) }
      baseline.hasTypedPaths = version == 1
      return baseline
    }
  }

  /// Sorted and indented, so that a change to it reads well in a diff.
  package var json: [UInt8] {
    let sorted = entries.sorted {
      ($0.file, $0.scene, $0.sceneID ?? "", $0.cause, $0.view, $0.level)
        < ($1.file, $1.scene, $1.sceneID ?? "", $1.cause, $1.view, $1.level)
    }
    return JSONIndenter.indent(
      JSONWriter.document { json in
        json.member("version", Self.version)
        json.member("command", command.rawValue)
        json.objects("accepted", sorted) { json, entry in
          json.member("file", entry.file)
          json.member("scene", entry.scene)
          if let id = entry.sceneID { json.member("sceneID", id) }
          json.member(command.keys.cause, entry.cause)
          json.member("view", entry.view)
          json.member(command.keys.level, command.levels[entry.level])
          json.member("screens", entry.screens.sorted())
        }
      })
  }
}

extension RequestReader {
  fileprivate mutating func entry(_ row: JSONValue, for command: Baseline.Command) -> Baseline.Entry? {
    func string(_ name: StaticString) -> String? { row.member(looselyNamed: name.description)?.string }
    let keys = command.keys
    guard let file = string("file"), let scene = string("scene"), let cause = string(keys.cause),
      let view = string("view"), let level = string(keys.level), let screens = row.member(looselyNamed: "screens"),
      screens.isArray
    else {
      report("An entry has file, scene, \(keys.cause), view, \(keys.level) and screens.", at: row)
      return nil
    }
    guard let place = command.levels.firstIndex(of: level.lowercased()) else {
      report("\(quoted(level)) is not one of \(command.levels.joined(separator: ", ")).", at: row)
      return nil
    }
    return Baseline.Entry(
      file: file, scene: scene, sceneID: string("sceneID"), cause: cause, view: view, level: place,
      screens: Set(screens.elements.compactMap { text($0) }))
  }
}
