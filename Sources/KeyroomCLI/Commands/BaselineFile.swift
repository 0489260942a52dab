import Keyroom
import KeyroomAudit

/// The baseline that `--baseline` or `--write-baseline` names.
struct BaselineFile {
  private let path: String
  private let isToBeWritten: Bool
  /// What the file holds before the run.
  private var stored: Baseline?
  private let folder: DiskPath
  /// The folders that the run searches.
  private let searched: [String]

  static var flags: [Flag] {
    [
      Flag(name: "baseline", value: "FILE", help: "Accept what this file lists"),
      Flag(
        name: "write-baseline", value: "FILE", help: "Accept everything, and list it in this file, or - to print it"),
    ]
  }

  /// Reads it now, so that a bad one is refused before a long run.
  init?(_ arguments: Arguments, for command: Baseline.Command, searching places: [DiskPath]) throws(Failure) {
    let (oldPath, newPath) = (try arguments.text("baseline"), try arguments.text("write-baseline"))
    guard let path = newPath ?? oldPath else { return nil }
    self.path = path
    isToBeWritten = newPath != nil
    searched = places.map(\.text).filter { FileType(at: $0) == .folder }
    // A pipe lies in no folder of the project, and holds nothing to lose.
    let isStream = path == "-" || FileType(at: path) == .other
    folder = (isStream ? nil : DiskPath(path).parent) ?? .workingDirectory
    guard !isToBeWritten || (!isStream && FileType(at: path, followingLinks: false) != nil) else { return }
    do throws(Failure) {
      let bytes = try Files.read(path)
      stored = try Failure.catching(in: path) { () throws(InputError) in try Baseline(bytes, for: command) }
    } catch {
      guard isToBeWritten else { throw error }
      throw Failure(
        ["\(path) is left as it is: --write-baseline replaces only a baseline of \(command.rawValue)."] + error.lines)
    }
  }

  /// Whether the baseline goes to standard output, which leaves standard error for the report.
  var isPrinted: Bool { isToBeWritten && path == "-" }

  /// Where the baseline lies among files that are named from `root`.
  func location(ofFilesIn root: DiskPath) -> Baseline.Location {
    Baseline.Location(
      path: { ($0.hasPrefix("/") ? DiskPath($0) : DiskPath("\(root.text)/\($0)")).path(from: folder) },
      exists: { FileType(at: folder.appending($0).text) != nil })
  }

  /// The stored baseline, or else the one that `make` gives, which is then written.
  ///
  /// Only a whole run may write one. The entries of files that it has not `judged` are kept.
  func resolve(isWholeRun: Bool, judged: [String], at location: Baseline.Location, make: () -> Baseline)
    throws(Failure) -> Baseline?
  {
    guard isToBeWritten else { return stored }
    guard isWholeRun else { return nil }
    var baseline = make()
    if let stored { baseline.keep(from: stored, judged: judged, folders: searched, at: location) }
    try isPrinted ? Console.write(baseline.json) : Files.write(baseline.json, to: path)
    return baseline
  }

  var notWritten: String {
    "\(isPrinted ? "The baseline" : path) was not written, because the run was not whole. "
      + "Mend what could not be read, or --exclude it."
  }
}
