import Keyroom
import KeyroomCaptures
import KeyroomCheck
import KeyroomProjects

/// What there is to check, whether it came from a disk or in a request.
package struct CheckInput {
  package var files: any FileSet
  /// The files that are captures, and no part of a project.
  package var captures: [String] = []
  /// The other files of a folder of captures.
  package var possibleCaptures: [String] = []
  /// The files that were asked for by name. If one can't be read, the input is bad.
  package var named: Set<String> = []
  /// What could not be listed, and what was not searched.
  package var known = CheckReport()
  package var configurations = Configurations()
  /// What the caller leaves out, besides what the configuration does.
  package var isExcluded: @Sendable (String) -> Bool = { _ in false }
  /// Whether it came in a request.
  var isPosted = false
  /// Whether the one file is a request's whole body, and so has no name worth giving.
  var isWholeBody = false

  package init(files: any FileSet) {
    self.files = files
  }

  /// One file that came with no name. Its text tells what it is, and so what to call it.
  package init(unnamed bytes: [UInt8]) {
    self.init(bytes, named: Self.name(forText: bytes))
  }

  init(_ bytes: [UInt8], named name: String) {
    files = FilesInMemory(bytes: [name: bytes])
    named = [name]
    captures = FileKind(path: name) == nil ? [name] : []
  }

  /// The files of a folder that are all to be tried as captures. There are none if it holds an app.
  ///
  /// An app's test fixtures are not its screens. With no project, source makes an app if it outnumbers the captures.
  package static func possibleCaptures(among paths: [String], isLikelyCapture: (String) -> Bool) -> [String] {
    let kinds = paths.map(FileKind.init)
    let codeCount = kinds.count { $0 == .source || $0 == .interface }
    let others = zip(paths, kinds).filter { $1 != .source && $1 != .interface && !FilePath.name(of: $0).hasPrefix(".") }
      .map(\.0)
    guard !kinds.contains(.project), !kinds.contains(.workspace), codeCount == 0 || !kinds.contains(.manifest),
      others.count >= codeCount
    else { return [] }
    var wanted = codeCount
    for path in others where wanted > 0 && isLikelyCapture(path) { wanted -= 1 }
    return wanted == 0 ? others : []
  }

  /// Reads the configurations of the folders below the one checked, outermost first, but not of those left out.
  package mutating func readNestedConfigurations<Fault>(
    at paths: [String], limits: InputLimits, read: (String) throws(Fault) -> Configuration
  ) throws(Fault) {
    for path in paths.sorted(by: { $0.utf8.count < $1.utf8.count }) where path != Configuration.fileName {
      guard !isExcluded(path), (try? configurations.excludes(path, limits: limits.forOneFile())) == false,
        !Vendoring.isVendored(path)
      else { continue }
      configurations.nested[FilePath.folder(of: path)] = try read(path)
    }
  }

  /// By how its lines start. Whatever is no storyboard and no source is for the capture readers to judge.
  private static func name(forText bytes: [UInt8]) -> String {
    let starts = [
      ("#import", "m"), ("@import", "m"), ("@implementation", "m"), ("import ", "swift"),
      ("class ", "swift"), ("final class ", "swift"), ("struct ", "swift"), ("extension ", "swift"),
    ]
    // The marks are ASCII, so without zeros and a byte order mark they read the same in UTF-16.
    let text = bytes.prefix(LayoutImporter.signatureLength).filter { (1...0x7F).contains($0) }
    let lines = text.split { "\r\n".utf8.contains($0) }.map { $0.drop { " \t".utf8.contains($0) } }
    let isInterface = text.split(separator: UInt8(ascii: ">"), maxSplits: 4).contains {
      $0.drop { $0 != UInt8(ascii: "<") }.starts(with: "<document".utf8)
    }
    if isInterface, lines.first?.first == UInt8(ascii: "<") { return "input.storyboard" }
    let ending = lines.lazy.compactMap { line in starts.first { line.starts(with: $0.0.utf8) }?.1 }.first
    guard let ending, !LayoutImporter.isLikelyCapture(start: bytes) else { return "capture" }
    return "input.\(ending)"
  }
}
