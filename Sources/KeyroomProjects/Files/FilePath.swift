/// Paths with `/` between their parts, relative to the folder checked. That folder is the empty path, and
/// what lies beside it starts with `..`.
///
/// They are searched as bytes: a large project has many, and finding each `Character` would take most of its survey.
package enum FilePath {
  private static var slash: UInt8 { UInt8(ascii: "/") }

  /// The names between the slashes.
  static func parts(of path: String) -> [Substring] { path.utf8.split(separator: slash).map(Substring.init) }

  package static func name(of path: String) -> String {
    path.utf8.lastIndex(of: slash).map { String(path[path.utf8.index(after: $0)...]) } ?? path
  }

  /// The name without its ending: `Main` for `Base.lproj/Main.storyboard`.
  package static func stem(of path: String) -> String {
    withoutEnding(name(of: path))
  }

  static func ending(of path: String) -> String {
    guard let mark = path.utf8.lastIndex(where: { $0 == UInt8(ascii: ".") || $0 == slash }), path.utf8[mark] != slash
    else { return "" }
    return path[path.utf8.index(after: mark)...].lowercased()
  }

  static func withoutEnding(_ path: String) -> String {
    let ending = ending(of: path)
    return ending.isEmpty ? path : String(path.dropLast(ending.count + 1))
  }

  /// What the localised copies of a file have in common: `UI/Main.storyboard` for `UI/de.lproj/Main.storyboard`.
  static func withoutLanguage(_ path: String) -> String {
    parts(of: path).filter { !$0.hasSuffix(".lproj") }.joined(separator: "/")
  }

  package static func folder(of path: String) -> String {
    path.utf8.lastIndex(of: slash).map { String(Substring(path.utf8[..<$0])) } ?? ""
  }

  /// The folders around a path, from the nearest to the folder checked, or to the last `..`.
  package static func folders(around path: String) -> some Sequence<String> {
    folders(from: folder(of: path))
  }

  /// A folder, and then those around it.
  package static func folders(from first: String) -> some Sequence<String> {
    sequence(first: first) { $0.isEmpty || name(of: $0) == ".." ? nil : folder(of: $0) }
  }

  /// `relative` as seen from `folder`, with `.` and `..` resolved. A path from the disk's root stays one.
  package static func joining(_ folder: String, _ relative: String) -> String {
    if isPlain(relative), folder.isEmpty || isPlain(folder) {
      return folder.isEmpty ? relative : folder + "/" + relative
    }
    let start = relative.hasPrefix("/") ? "/" : folder
    var parts: [Substring] = []
    for part in Self.parts(of: start) + Self.parts(of: relative) where part != "." {
      if part == "..", let last = parts.last, last != ".." { parts.removeLast() } else { parts.append(part) }
    }
    return (start.hasPrefix("/") ? "/" : "") + parts.joined(separator: "/")
  }

  /// Whether there is surely nothing to resolve: no name is empty, or starts with a dot.
  private static func isPlain(_ path: String) -> Bool {
    var previous = slash
    for byte in path.utf8 {
      if previous == slash, byte == slash || byte == UInt8(ascii: ".") { return false }
      previous = byte
    }
    return previous != slash
  }
}
