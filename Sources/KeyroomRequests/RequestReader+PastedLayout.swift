import Keyroom
import KeyroomScenes
import KeyroomText

extension RequestReader {
  /// Imports the dump or storyboard in the string `value`, and lays out the scene that the request means.
  mutating func pastedLayout(_ value: JSONValue, choices: LayoutChoices) -> GivenLayout? {
    let device = choices.device.flatMap { self.device($0) }
    let orientation: Orientation? = choices.orientation.flatMap { word($0) }
    let limits = limits
    do throws(InputError) {
      let file = try value.withPastedText { text throws(InputError) in try LayoutFile.pasted(text, limits: limits) }
      guard let scene = scene(named: choices.scene, in: file.scenes, of: value) else { return nil }
      let laidOut = try scene.layOut(on: device, in: orientation)
      adopt(laidOut.warnings, inside: value)
      return GivenLayout(layout: laidOut.layout, keyboardFrame: laidOut.keyboardFrame)
    } catch {
      report(error, inside: value)
      return nil
    }
  }

  private mutating func scene(named name: JSONValue?, in scenes: [any Scene], of file: JSONValue) -> (any Scene)? {
    if let name {
      guard let wanted = text(name) else { return nil }
      if let scene = scenes.first(where: { $0.name == wanted }) ?? scenes.first(where: { $0.alias == wanted }) {
        return scene
      }
      report(
        "No scene is named \(quoted(wanted)).\(Suggestion.sentence(for: wanted, among: scenes.map(\.name)))", at: name)
      return nil
    }
    let forms = scenes.count == 1 ? scenes : scenes.filter(\.hasFields)
    if forms.count == 1 { return forms[0] }
    let names = (forms.isEmpty ? scenes : forms).prefix(20).map { quoted($0.name) }.joined(separator: ", ")
    report("The file has \(scenes.count) scenes. Name one with the request's scene key: \(names).", at: file)
    return nil
  }
}

extension JSONValue {
  /// Calls `body` with a string's content, less any byte order mark that was pasted with it.
  func withPastedText<Output>(
    _ body: (UnsafeBufferPointer<UInt8>) throws(InputError) -> Output
  ) throws(InputError) -> Output {
    try withText { bytes in
      Result { () throws(InputError) in try TextEncoding.withUTF8(bytes, body) }
    }.get()
  }
}
