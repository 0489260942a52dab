#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Patterns for paths to leave out, written as in a `.gitignore` file.
///
/// A name alone, such as `Legacy` or `*.xib`, matches at any depth. A pattern with a slash before its end starts at the
/// top, and `**` in it stands for any number of folders. A folder's match covers all that it holds.
package struct PathPatterns: Sendable {
  private let patterns: [[String]]

  private static var anyFolders: String { "**" }

  package init(_ written: [String] = []) {
    patterns = written.compactMap { pattern in
      let names = pattern.split(separator: "/").filter { $0 != "." }.map(String.init)
      guard !names.isEmpty else { return nil }
      return pattern.dropLast().contains("/") ? names : [Self.anyFolders] + names
    }
  }

  var isEmpty: Bool { patterns.isEmpty }

  /// The most work that ``matches(_:)`` can take.
  package func work(toMatch path: String) -> Int {
    let (workPerCall, comparisonsPerUnit) = (5, 16)
    let names = path.utf8.count { $0 == UInt8(ascii: "/") } + 1
    return patterns.joined().reduce(0) {
      $0 + names * workPerCall + $1.utf8.count * path.utf8.count / comparisonsPerUnit
    }
  }

  package func matches(_ path: String) -> Bool {
    let names = patterns.isEmpty ? [] : path.split(separator: "/").map(String.init)
    return patterns.contains { pattern in
      // How many of the path's names the pattern so far can have used up.
      var ends = [0]
      for part in pattern {
        guard let first = ends.first else { return false }
        ends =
          part == Self.anyFolders
          ? Array(first...names.count)
          : ends.filter { $0 < names.count && Self.name(names[$0], matches: part) }.map { $0 + 1 }
      }
      return !ends.isEmpty
    }
  }

  /// `fnmatch` compares bytes, so each letter of the name first takes the Unicode form that the pattern gives it.
  private static func name(_ name: String, matches pattern: String) -> Bool {
    guard !pattern.utf8.allSatisfy({ $0 < 0x80 }) else { return fnmatch(pattern, name, 0) == 0 }
    let letters = Set(pattern)
    return fnmatch(pattern, String(name.map { letters.firstIndex(of: $0).map { letters[$0] } ?? $0 }), 0) == 0
  }
}
