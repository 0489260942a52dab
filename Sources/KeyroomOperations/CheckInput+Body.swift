import Keyroom
import KeyroomCaptures
import KeyroomCheck
import KeyroomProjects
import KeyroomRequests
import KeyroomText

extension CheckInput {
  /// Reads a request's body: `{"files": {"path": "text"}}`, or one file as it is, which `name` may name.
  init(body: [UInt8], name: String?, limits: InputLimits) throws(InputError) {
    if name == nil, let texts = try Self.files(in: body, limits: limits) {
      try self.init(texts, limits: limits)
    } else {
      self = name.map { Self(body, named: $0) } ?? Self(unnamed: body)
      isWholeBody = true
    }
    isPosted = true
  }

  /// The error for a run that proves nothing.
  func refusal(of result: CheckResult) -> InputError {
    let unreadable = result.badInputs.isEmpty ? result.report.unreadable : result.badInputs
    var faults = unreadable.flatMap { file in
      file.error.faults.map { fault in
        var fault = fault
        if !isWholeBody {
          (fault.pointer, fault.detail) = (Self.pointer(to: file.file), "\(file.file): \(fault.detail)")
        }
        return fault
      }
    }
    if faults.isEmpty { faults = [InputError.Fault(result.whyNothingWasChecked ?? "")] }
    return InputError(.meaning, faults: Array(faults.prefix(InputLimits.mostFaults)))
  }

  private init(_ texts: [String: [UInt8]], limits: InputLimits) throws(InputError) {
    self.init(files: FilesInMemory(bytes: texts))
    let others = texts.filter { FileKind(path: $0.key) == nil }
    try limits.spend(others.values.reduce(0) { $0 + $1.count } * Self.workPerByte)
    captures = others.filter { LayoutImporter.holdsLikelyCapture($0.value) }.keys.sorted()
    named = Set(captures)
    possibleCaptures = Self.possibleCaptures(among: files.paths, isLikelyCapture: named.contains).filter {
      !named.contains($0)
    }
    let read = { (path: String) throws(InputError) in
      try Self.configuration(texts[path] ?? [], at: path, limits: limits)
    }
    if texts[Configuration.fileName] != nil { configurations.outer = try read(Configuration.fileName) }
    try readNestedConfigurations(
      at: files.paths.filter { FilePath.name(of: $0) == Configuration.fileName }, limits: limits, read: read)
  }

  /// For the search of a file for the marks of every kind of capture.
  private static var workPerByte: Int { 2 }

  private static func configuration(_ bytes: [UInt8], at path: String, limits: InputLimits) throws(InputError)
    -> Configuration
  {
    do {
      return try Configuration(bytes, limits: limits)
    } catch {
      let faults = error.faults.map { fault in
        let place = fault.pointer.isEmpty ? path : "\(path), at \(fault.pointer)"
        return InputError.Fault("\(place): \(fault.placedDetail)", pointer: Self.pointer(to: path))
      }
      throw InputError(.meaning, faults: faults)
    }
  }

  /// It is `nil` if the body is anything but a JSON object with `files`.
  private static func files(in body: [UInt8], limits: InputLimits) throws(InputError) -> [String: [UInt8]]? {
    guard mentionsFiles(body) else { return nil }
    return try JSONValue.read(file: body, limits: limits) { root throws(InputError) in
      guard let files = root.member(looselyNamed: "files") else { return nil }
      var reader = RequestReader(limits: limits)
      var texts: [String: [UInt8]] = [:]
      _ = reader.isObject(files, "an object of texts by their paths")
      for (key, value) in files.members {
        try limits.spend(InputLimits.workPerEntry)
        let path = (key.string ?? "").split(separator: "/").filter { $0 != "." }.joined(separator: "/")
        if !value.isString { reader.expected("the file's text, as a string", at: value) }
        if path.utf8.count > longestPath { reader.report("The path is longer than \(longestPath) bytes.", at: value) }
        let bytes = value.withText { Array($0) }
        try limits.spend(keeping: bytes.count)
        if texts.updateValue(bytes, forKey: path) != nil { reader.report("The file is given twice.", at: value) }
      }
      guard reader.faults.isEmpty else { throw InputError(.meaning, faults: reader.faults) }
      return texts
    }
  }

  /// What macOS allows.
  private static var longestPath: Int { 1024 }

  /// Whether the body starts as an object whose first keys include `files`. A fault in its JSON is then the request's.
  private static func mentionsFiles(_ body: [UInt8]) -> Bool {
    let start = body.prefix(longestPath).filter { (UInt8(ascii: "!")...UInt8(ascii: "~")).contains($0) }
    let words = start.split { "{,:\"'".utf8.contains($0) }
    return start.first == UInt8(ascii: "{") && words.contains { $0.elementsEqual("files".utf8) }
  }

  /// RFC 6901.
  private static func pointer(to path: String) -> String {
    "/files/" + path.map { $0 == "~" ? "~0" : $0 == "/" ? "~1" : String($0) }.joined()
  }
}
