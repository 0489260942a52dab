import Keyroom

extension BuildSettings {
  /// Adds the settings of an `.xcconfig` file, and of those that it includes. `root` is `SRCROOT`.
  mutating func include(_ path: String, from folder: ProjectFolder, root: String) throws(InputError) {
    var included: Set<String> = []
    var pending = try statements(ofFirstOf: [path], isOptional: false, in: folder, included: &included)
    while let (line, file) = pending.popLast() {
      if line.hasPrefix("#include") {
        let name = String(line.split(separator: "\"").dropFirst().first ?? "")
        // `<DEVELOPER_DIR>/…` is one of Xcode's own files.
        let isOptional = line.hasPrefix("#include?") || name.hasPrefix("<") || name.isEmpty
        let places = [FilePath.folder(of: file), root].map { FilePath.joining($0, name) }
        pending += try statements(ofFirstOf: places, isOptional: isOptional, in: folder, included: &included)
      } else if let (key, value) = Self.assignment(in: line) {
        set(key, to: value)
      }
    }
  }

  /// The last statement comes first.
  private mutating func statements(
    ofFirstOf places: [String], isOptional: Bool, in folder: ProjectFolder, included: inout Set<String>
  ) throws(InputError) -> [(line: String, file: String)] {
    let steps = places[0].split(separator: "/", omittingEmptySubsequences: false)
    let pods = steps.firstIndex(of: "Pods")
    if let pods { podsHome = steps[..<pods].joined(separator: "/") }
    for place in places {
      guard let file = try folder.file(at: place, isNeeded: false) else { continue }
      guard included.insert(file).inserted else { return [] }
      files.append(file)
      return Self.statements(in: try folder.lines(of: file)).reversed().map { ($0, file) }
    }
    // CocoaPods writes its files at install time, and says nothing of screens in them.
    if !isOptional, pods == nil {
      notFound.append(PassedOverFile(places[0], try folder.follow(places[0]).reasonToPassOver))
    }
    return []
  }

  /// The lines without their comments. One that ends with a backslash goes on in the next.
  private static func statements(in lines: [String]) -> [String] {
    var (statements, goesOn) = ([String](), false)
    for line in lines {
      let code =
        (line.hasPrefix("#include") ? nil : line.firstRange(of: "//")).map { line[..<$0.lowerBound].trimmed } ?? line
      if !goesOn { statements.append("") }
      goesOn = code.hasSuffix("\\")
      statements[statements.count - 1] += goesOn ? code.dropLast() + " " : code
    }
    return statements
  }

  private static func assignment(in code: String) -> (key: String, value: String)? {
    var isInCondition = false
    let equals = code.firstIndex { character in
      if character == "[" || character == "]" { isInCondition = character == "[" }
      return character == "=" && !isInCondition
    }
    guard let equals else { return nil }
    return (code[..<equals].trimmed, code[equals...].dropFirst().filter { $0 != ";" && $0 != "\"" }.trimmed)
  }
}
