import Keyroom
import KeyroomCheck
import KeyroomText

/// The check as SARIF 2.1.0, for code scanning. Section numbers are those of the OASIS standard.
struct CheckSARIF: Reporter {
  let format = OutputFormat.sarif

  func write(_ result: CheckResult, options: ReportOptions) throws(InputError) -> [UInt8] {
    try JSONWriter.document(within: options.limits) { json in
      json.member("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
      json.member("version", "2.1.0")
      json.objects("runs", [result]) { json, result in
        json.object("tool") { $0.object("driver") { $0.driver() } }
        json.objects("invocations", [result]) { $0.invocation(of: $1, options: options) }
        json.objects("results", result.openDiagnostics) { $0.result(for: $1, options: options) }
      }
    }
  }
}

extension JSONWriter {
  fileprivate mutating func driver() {
    member("name", "Keyroom")
    member("version", keyroomVersion)
    objects("rules", Rules.all) { json, rule in
      json.member("id", rule.id)
      json.message("shortDescription", rule.summary)
      json.message("fullDescription", rule.rationale)
      json.message("help", rule.fix)
      json.object("defaultConfiguration") { $0.member("level", rule.severity.rawValue) }
    }
  }

  fileprivate mutating func invocation(of result: CheckResult, options: ReportOptions) {
    member("executionSuccessful", result.isConclusive)
    array("toolExecutionNotifications") { json in
      for note in result.notes(options: options).map(\.detail) + [result.summary] {
        json.object { json in
          json.member("level", "note")
          json.message("message", note)
        }
      }
    }
  }

  fileprivate mutating func result(for diagnostic: Diagnostic, options: ReportOptions) {
    member("ruleId", diagnostic.rule)
    member("level", diagnostic.severity.rawValue)
    let sentences = [diagnostic.message, diagnostic.screenList(naming: 5), "Fix: \(diagnostic.fix)"]
    message("message", sentences.compactMap { $0 }.joined(separator: " "))
    objects("locations", [diagnostic]) { json, diagnostic in
      json.location(options.path(of: diagnostic.file), diagnostic.line)
      json.objects("logicalLocations", [diagnostic.scene]) { $0.member("name", $1) }
    }
    objects("relatedLocations", Array(diagnostic.evidence.enumerated())) { json, entry in
      json.member("id", entry.offset)
      json.location(options.path(of: entry.element.file), entry.element.line)
      json.message("message", entry.element.note)
    }
    // It keeps an alert the same alert when its lines move (3.27.17).
    let identity = [diagnostic.rule, diagnostic.file, diagnostic.sceneID ?? diagnostic.scene]
    object("partialFingerprints") { $0.member("scene/v1", identity.joined(separator: ":")) }
  }

  private mutating func location(_ path: String, _ line: Int?) {
    let uri = path.percentEncoded {
      !($0.isASCII && ($0.properties.isAlphabetic || "0123456789-._~/".unicodeScalars.contains($0)))
    }
    object("physicalLocation") { json in
      json.object("artifactLocation") { $0.member("uri", uri) }
      json.object("region") { $0.member("startLine", line ?? 1) }
    }
  }

  /// Single braces would make a placeholder (3.11.5), and `](` a link (3.11.6).
  private mutating func message(_ name: StaticString, _ text: String) {
    var plain = String.UnicodeScalarView()
    for scalar in text.unicodeScalars {
      if scalar == "{" || scalar == "}" { plain.append(scalar) }
      if scalar == "(", plain.last == "]" { plain.append(" ") }
      plain.append(scalar)
    }
    object(name) { $0.member("text", String(plain)) }
  }
}
