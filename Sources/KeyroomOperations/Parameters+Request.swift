import Keyroom
import KeyroomText

extension Operation {
  /// The parameters that stand for members of a request. With them, the body can be a paste alone.
  static var screenParameters: [String] { ["device", "orientation", "scene", "focus", "keep"] }
}

extension Parameters {
  /// Those that stand for members of a request, as a JSON object. The request's reader judges their values.
  func requestMembers() throws(InputError) -> [UInt8]? {
    guard !isEmpty else { return nil }
    var members: [(name: StaticString, value: String)] = []
    for name: StaticString in ["device", "orientation", "scene", "focus"] {
      if let value = try text(name) { members.append((name, value)) }
    }
    let (height, kept) = (try length("keyboardHeight"), all("keep"))
    guard !members.isEmpty || height != nil || !kept.isEmpty else { return nil }
    return JSONWriter.document { json in
      for (name, value) in members { json.member(name, value) }
      if let height { json.member("keyboardHeight", height) }
      if !kept.isEmpty { json.member("keep", kept) }
    }
  }
}
