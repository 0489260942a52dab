import Keyroom
import KeyroomCaptures
import KeyroomProjects

extension CheckReport {
  /// Checks the files that the options call captures, or possible ones.
  init(capturesIn files: some FileSet, options: CheckOptions) throws(InputError) {
    self.init()
    let (captures, possible) = (options.captures + options.possibleCaptures, Set(options.possibleCaptures))
    let excluded = try options.excluded(among: captures)
    let checked = try options.driver.run(captures.filter { !excluded.contains($0) }) {
      path, limits throws(InputError) in
      var own = options
      own.limits = limits
      return try Self.checkCapture(at: path, in: files, isCertain: !possible.contains(path), options: own)
    }
    for (path, outcome) in checked {
      switch outcome {
      case .success(let report): add(report)
      case .failure(let error): unreadable.append(UnreadableFile(file: path, error: error))
      }
    }
  }

  /// A file that may be anything, and shows no sign of a capture, is only named.
  private static func checkCapture(at path: String, in files: some FileSet, isCertain: Bool, options: CheckOptions)
    throws(InputError) -> CheckReport
  {
    var bytes: [UInt8]?
    do {
      bytes = try files.bytes(at: path)
      return try CheckReport(capture: bytes ?? [], file: path, options: options)
    } catch {
      if isCertain || bytes.map(LayoutImporter.holdsLikelyCapture) == true { throw error }
      let reason: Warning =
        bytes.map { FileDamage(in: $0) == .empty ? .emptyCapture : .noCapture }
        ?? Warning(.skippedFile, "Skipped. \(error.faults.first?.detail.dropLast() ?? "")")
      var report = CheckReport()
      report.passedOver = [PassedOverFile(path, reason)]
      return report
    }
  }
}
