/// Paths with `/` between their parts, relative to the folder checked. That folder is the empty path, and
/// what lies beside it starts with `..`.
package enum FilePath {
  package static func name(of path: String) -> String {
    path.utf8.lastIndex(of: UInt8(ascii: "/")).map { String(path[path.utf8.index(after: $0)...]) } ?? path
  }

  /// The name without its ending: `Main` for `Base.lproj/Main.storyboard`.
  package static func stem(of path: String) -> String {
    withoutEnding(name(of: path))
  }

  static func ending(of path: String) -> String {
    let name = name(of: path)
    return name.lastIndex(of: ".").map { name[$0...].dropFirst().lowercased() } ?? ""
  }

  static func withoutEnding(_ path: String) -> String {
    let ending = ending(of: path)
    return ending.isEmpty ? path : String(path.dropLast(ending.count + 1))
  }

  /// What the localised copies of a file have in common: `UI/Main.storyboard` for `UI/de.lproj/Main.storyboard`.
  static func withoutLanguage(_ path: String) -> String {
    path.split(separator: "/").filter { !$0.hasSuffix(".lproj") }.joined(separator: "/")
  }

  package static func folder(of path: String) -> String {
    path.lastIndex(of: "/").map { String(path[..<$0]) } ?? ""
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
    let start = relative.hasPrefix("/") ? "/" : folder
    var parts: [Substring] = []
    for part in start.split(separator: "/") + relative.split(separator: "/") where part != "." {
      if part == "..", let last = parts.last, last != ".." { parts.removeLast() } else { parts.append(part) }
    }
    return (start.hasPrefix("/") ? "/" : "") + parts.joined(separator: "/")
  }
}
