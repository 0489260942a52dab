import Keyroom
import KeyroomAudit
import KeyroomOperations
import KeyroomReports

extension Command {
  static var check: Command {
    let flags = [
      Flag(name: "devices", value: "IDS", help: "Devices with commas between them, or iphones, ipads (the app's own)"),
      Flag(name: "orientations", value: "NAMES", help: "portrait, landscape or both (the app's own)"),
      Flag(name: "focus", value: "ID", help: "In a capture, the field being edited"),
      Flag(name: "keep", value: "ID", help: "In a capture, a view that must be in sight. It may be repeated"),
      Flag(name: "fail-on", value: "SEVERITY", help: "error, warning or never (error)"),
      Flag(name: "config", value: "FILE", help: "The configuration (the nearest \(Configuration.fileName))"),
      .exclude,
      Flag(name: "all", help: "Explain every diagnostic, and list every screen, in the table"),
      Flag(name: "pictures", help: "Put each diagnostic's picture in the JSON"),
    ]
    return Command(
      name: "check", summary: "Find the keyboard bugs in an app's project, or in a capture from a UI test.",
      operands: ("[PATH...]", .max),
      flags: flags + BaselineFile.flags + Flag.output(of: .check, default: "table") + Flag.inputLimits, run: runCheck)
  }

  static var rules: Command {
    Command(
      name: "rules", summary: "List the rules of check, or explain one.", operands: ("[RULE]", 1),
      flags: Flag.output(of: .rules, default: "table")
    ) { arguments throws(Failure) in
      var parameters = arguments.parameters(for: .rules)
      if let rule = arguments.operands.first { parameters.add("rule", rule) }
      if try arguments.text("format") == nil { parameters.add("format", OutputFormat.table.name) }
      try Console.write(
        Failure.catching(in: nil) { () throws(InputError) in
          try Operation.rules.run(body: [], parameters: parameters, limits: InputLimits())
        })
      return .success
    }
  }
}

private func runCheck(_ arguments: Arguments) throws(Failure) -> ExitCode {
  let parameters = arguments.parameters(for: .check)
  let limits = try arguments.inputLimits()
  var (settings, format) = try Failure.catching(in: nil) { () throws(InputError) in
    (try CheckSettings(parameters, limits: limits), try parameters.format(among: Operation.check.formats) ?? .table)
  }
  let target = try CheckTarget(arguments)
  let baselineFile = try BaselineFile(arguments, for: .check, searching: target.places)
  settings.reportOptions.folder = target.root.path(from: .workingDirectory)
  settings.reportOptions.absoluteFolder = target.root.text
  settings.options.progress = { path, done, total in Console.showProgress("Checking \(done + 1) of \(total): \(path)") }

  var result = try Failure.catching(in: nil) { () throws(InputError) in
    Console.showProgress("Reading \(target.input.files.paths.count) files")
    defer { Console.showProgress("") }
    return try settings.check(target.input)
  }
  var complaints: [String] = []
  if let baselineFile {
    let location = baselineFile.location(ofFilesIn: target.root)
    let baseline = try baselineFile.resolve(
      isWholeRun: result.isWhole, judged: Array(result.report.judgedFiles),
      at: location
    ) { Baseline(accepting: result, at: location) }
    if let baseline { baseline.accept(in: &result, at: location) } else { complaints = [baselineFile.notWritten] }
  }

  try Console.write(
    Failure.catching(in: nil) { () throws(InputError) in
      try parameters.indented(settings.write(result, as: format), in: format)
    }, toStandardError: baselineFile?.isPrinted == true)
  guard result.isConclusive, complaints.isEmpty else {
    // On a terminal the table has just said why.
    let causes =
      result.report.unreadable.flatMap { $0.lines(options: settings.reportOptions) }
      + [result.whyNothingIsProved].compactMap { $0 }
    throw Failure((format == .table && Console.outputIsTerminal ? [] : causes) + complaints)
  }
  return result.hasPassed ? .success : .failure
}
