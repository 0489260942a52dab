import Foundation
import KeyroomSyntax

/// One declaration or body in the form of SyntaxText.swift.
struct Fact: Hashable {
  let line: Int
  let subject: String
  let text: String
}

/// Reads files with both parsers, prints where they differ, and keeps the count.
struct Comparison {
  private struct Tally: CustomStringConvertible {
    var (files, refused, bodies, unreadable) = (0, 0, 0, 0)

    var description: String {
      "\(files) files (\(refused) refused), \(bodies) bodies, \(unreadable) with unreadable code"
    }
  }

  private var (swift, rejected, objectiveC) = (Tally(), Tally(), Tally())
  private var differences = 0

  var passes: Bool { swift.bodies > 0 && differences + swift.refused + swift.unreadable + objectiveC.unreadable == 0 }

  var summary: String {
    """
    Swift: \(swift), \(differences) differences
    Swift that SwiftParser rejects, not compared: \(rejected)
    Objective-C, not compared: \(objectiveC)
    """
  }

  mutating func add(path: String) {
    guard let language = SourceLanguage(path: path), let data = FileManager.default.contents(atPath: path) else {
      return
    }
    let text = String(decoding: data, as: UTF8.self)
    guard language == .swift else {
      _ = Self.read(text, path: path, into: &objectiveC)
      return
    }
    guard let theirs = Outline(text)?.facts else {
      _ = Self.read(text, path: path, into: &rejected, note: " (SwiftParser rejects the file)")
      return
    }
    guard let ours = Self.read(text, path: path, into: &swift)?.facts else { return }
    let (onlyOurs, onlyTheirs) = (Set(ours).subtracting(theirs), Set(theirs).subtracting(ours))
    let places = Dictionary(grouping: onlyOurs.union(onlyTheirs)) { "\(path):\($0.line): \($0.subject)" }
    for (place, facts) in places.sorted(by: { $0.key < $1.key }) {
      let (left, right) = (facts.first(where: onlyOurs.contains)?.text, facts.first(where: onlyTheirs.contains)?.text)
      let agreed = zip(left ?? "", right ?? "").prefix { $0 == $1 }.count
      let shown = [left, right].map { $0.map { $0.dropFirst(max(0, agreed - 50)).prefix(120).debugDescription } }
      print("\(place) differs\n  Keyroom:     \(shown[0] ?? "nothing")\n  SwiftParser: \(shown[1] ?? "nothing")")
      differences += 1
    }
  }

  private static func read(_ text: String, path: String, into tally: inout Tally, note: String = "") -> SourceFile? {
    tally.files += 1
    do {
      let file = try SourceFile(text: text, path: path)
      for (_, _, code) in file.bodies {
        var line: Int?
        code.statements.walk { if case .unreadable = $0.kind { line = line ?? $0.line } }
        tally.bodies += 1
        guard let line else { continue }
        tally.unreadable += 1
        print("\(path):\(line): unreadable\(note)")
      }
      return file
    } catch {
      tally.refused += 1
      print("\(path):\(error.place.line): refused: \(error.message)\(note)")
      return nil
    }
  }
}

extension SourceFile {
  fileprivate var facts: [Fact] {
    let declared =
      types.map { type in
        (type.place, type.name, "\(type.kind): \(type.inherited.listed); \(type.cases.map(\.name).listed)")
      } + methods.map { ($0.place, "\($0.owner ?? "").\($0.name)", $0.signature) }
      + properties.map { ($0.place, "\($0.owner ?? "").\($0.name)", $0.type?.text ?? "") }
    return declared.map { Fact(line: $0.line, subject: $1, text: $2) }
      + bodies.map { Fact(line: $0.line, subject: $1, text: $2.statements.text) }
  }

  fileprivate var bodies: [(SourceLine, String, Code)] {
    var all: [(SourceLine, String, Code?)] = methods.map { ($0.place, "\($0.name) body", $0.body) }
    for type in types { all += type.cases.map { (type.place, "\($0.name) value", $0.rawValue) } }
    for one in properties {
      all += [(one.place, "\(one.name) value", one.initialValue), (one.place, "\(one.name) get", one.getter)]
      for (name, accessor) in [("set", one.setter), ("willSet", one.willSet), ("didSet", one.didSet)] {
        all.append((one.place, "\(one.name) \(name) \(accessor?.parameter ?? "")", accessor?.body))
      }
    }
    return all.compactMap { place, subject, code in code.map { (place, subject, $0) } }
  }

  private var methods: [KeyroomSyntax.Method] { functions + types.flatMap(\.methods) }
  private var properties: [Property] { globals + types.flatMap(\.properties) }
}
