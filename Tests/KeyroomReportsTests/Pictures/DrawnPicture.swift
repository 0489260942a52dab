import Keyroom
import KeyroomCheck
import KeyroomOperations
import KeyroomRequests
import KeyroomText
import TestSupport

@testable import KeyroomReports

/// A picture as an XML parser reads it back. Making one proves that it is well formed.
struct DrawnPicture {
  let byteCount: Int
  let root: XMLElement

  init(_ picture: Picture) throws {
    try self.init(bytes: picture.bytes(within: InputLimits()))
  }

  init(bytes: [UInt8]) throws {
    byteCount = bytes.count
    root = try XMLDocument.parse(bytes).root
  }

  init(adjusting request: String) throws {
    try self.init(BeforeAndAfter.picture(of: transition(request), within: InputLimits()))
  }

  init(replaying request: String) throws {
    let parameters = Parameters([("format", "svg")], for: .replay)
    try self.init(bytes: Operation.replay.run(body: Array(request.utf8), parameters: parameters, limits: InputLimits()))
  }

  var title: String? { root.child(named: "title")?.text }
  var description: String { root.child(named: "desc")?.text ?? "" }
  var texts: [String] { root.descendants.filter { $0.name == "text" }.map(\.text) }
  /// All the text, with wrapped lines joined again.
  var prose: String { texts.joined(separator: " ") }

  func elements(ofClass name: String) -> [XMLElement] {
    root.descendants.filter { $0["class"] == name }
  }

  /// The boxes of a control, one for each screen that shows it.
  func boxes(of view: String) -> [XMLElement] {
    root.descendants.filter { $0["data-view"] == view }.compactMap { $0.child(named: "svg") }
  }
}

func transition(_ request: String) throws -> Transition {
  try Array(request.utf8).withUnsafeBufferPointer {
    try Transition(adjusting: $0, parameters: Parameters(), limits: InputLimits())
  }
}

func auditReport(of bytes: [UInt8], copies: Int = 1) throws -> AuditReport {
  let file = try bytes.withUnsafeBufferPointer { try LayoutFile.read($0, limits: InputLimits()) }
  let scenes = try SceneAudit.all(of: file.scenes, file: nil, options: AuditOptions())
  return AuditReport(strategy: .auto, scenes: Array(repeatElement(scenes, count: copies).joined()))
}
