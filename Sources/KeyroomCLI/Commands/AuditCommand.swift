import Dispatch
import Keyroom
import KeyroomAudit
import KeyroomOperations
import Synchronization

extension Command {
  static var audit: Command {
    let flags = [
      Flag(
        name: "strategy", value: "NAME",
        help: "What the app does: none, inset, offset, transform, constraint, or auto for any (auto)"),
      Flag(name: "devices", value: "IDS", help: "Devices with commas between them, or iphones, ipads, all (all)"),
      Flag(name: "orientations", value: "NAMES", help: "portrait, landscape or both (both)"),
      Flag(name: "keyboard-height", value: "POINTS", help: "Replace the catalogue's keyboard heights"),
      Flag(name: "accessory-height", value: "POINTS", help: "Add an accessory bar to every keyboard"),
      Flag(name: "fail-on", value: "VERDICT", help: "unreachable, unknown, adjustable or never (unreachable)"),
      .exclude,
      Flag(name: "all", help: "Explain every finding and warning in the table"),
    ]
    return Command(
      name: "audit", summary: "Ask what each strategy would do for storyboards, xibs or dumps, on every device.",
      operands: ("PATH...", .max),
      flags: flags + BaselineFile.flags + Flag.output(of: .audit, default: "table") + Flag.inputLimits, run: runAudit)
  }
}

private func runAudit(_ arguments: Arguments) throws(Failure) -> ExitCode {
  guard !arguments.operands.isEmpty else {
    throw Failure("Name the files or the folder to audit, or - for standard input.")
  }
  let parameters = arguments.parameters(for: .audit)
  let limits = try arguments.inputLimits()
  let (settings, format) = try Failure.catching(in: nil) { () throws(InputError) in
    (try AuditSettings(parameters, limits: limits), try parameters.format(among: Operation.audit.formats) ?? .table)
  }
  let baselineFile = try BaselineFile(arguments, for: .audit, searching: arguments.operands.map(DiskPath.init))

  let inputs = try AuditInput.all(at: arguments.operands, excluding: arguments.exclusions)
  let files = audit(inputs, with: settings)
  var report = settings.report(on: files)
  var complaints: [String] = []
  if let baselineFile {
    let location = baselineFile.location(ofFilesIn: .workingDirectory)
    let judged = zip(inputs, files).filter { !$1.warnings.contains { $0.code == .skippedFile } }.map(\.0.name)
    let baseline = try baselineFile.resolve(isWholeRun: report.isWhole, judged: judged, at: location) {
      Baseline(accepting: report, at: location)
    }
    if let baseline { baseline.accept(in: &report, at: location) } else { complaints = [baselineFile.notWritten] }
  }

  try Console.write(
    Failure.catching(in: nil) { () throws(InputError) in
      try parameters.indented(settings.write(report, as: format), in: format)
    }, toStandardError: baselineFile?.isPrinted == true)
  guard report.isWhole else {
    // On a terminal the table has just said why.
    let causes = report.failures.flatMap(\.lines) + [report.whyNothingWasChecked].compactMap { $0 }
    throw Failure((format == .table && Console.outputIsTerminal ? [] : causes) + complaints)
  }
  return report.hasFailingFindings ? .failure : .success
}

/// Audits the files on all cores, and keeps their order.
private func audit(_ inputs: [AuditInput], with settings: AuditSettings) -> [FileAudit] {
  let outcomes = Mutex<[Int: FileAudit]>([:])
  DispatchQueue.concurrentPerform(iterations: inputs.count) { index in
    let outcome = inputs[index].audit(with: settings)
    outcomes.withLock { outcomes in
      outcomes[index] = outcome
      Console.showProgress("Audited \(outcomes.count) of \(inputs.count) files")
    }
  }
  Console.showProgress("")
  return outcomes.withLock { $0 }.sorted { $0.key < $1.key }.map(\.value)
}

extension AuditReport {
  fileprivate var isWhole: Bool { failures.isEmpty && whyNothingWasChecked == nil }
}
