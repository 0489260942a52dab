import Keyroom
import KeyroomLayout
import KeyroomText

/// The screens of a dump, a storyboard or a xib.
package struct ImportedFile: Sendable {
  /// `recursiveDescription`, `xcuitest`, `appium`, `idb`, `maestro`, `detox` or `storyboard`.
  package var format: String
  package var scenes: [any Scene]
}

/// Tells which format a file is in, and reads it.
package struct LayoutImporter {
  private let documentFormats: [any SceneDocumentFormat.Type]

  /// It knows the dumps, and is told of the other formats that a paste may hold.
  package init(documentFormats: [any SceneDocumentFormat.Type]) {
    self.documentFormats = documentFormats
  }

  static var formats: [any DumpFormat.Type] {
    [
      DetoxFormat.self, MaestroCSVFormat.self, RecursiveDescriptionFormat.self, XCUITestFormat.self, AppiumFormat.self,
      MaestroFormat.self, IDBFormat.self, WebDriverAgentFormat.self,
    ]
  }

  /// A JSON answer that holds a page source, printed as a string by a debugger, is two layers deep.
  private static var mostWrappings: Int { 4 }
  /// A text that is neither plain JSON nor plain XML is searched for every format's marks.
  private static var workPerSearchedByte: Int { 2 }

  /// Reads `utf8`, which is valid UTF-8 with no byte order mark.
  package func read(_ utf8: some Collection<UInt8>, limits: InputLimits) throws(InputError) -> ImportedFile {
    var text = DumpText(bytes: Array(utf8))
    for _ in 0...Self.mostWrappings {
      do {
        switch try read(text, limits: limits) {
        case .file(let file): return file
        case .wrapped(let inner): text = inner
        }
      } catch {
        throw error.quoted(onLine: text.quotedOnLine)
      }
    }
    throw .notALayout("This text is quoted too many times over.")
  }

  private enum Content {
    case file(ImportedFile)
    case wrapped(DumpText)
  }

  private func read(_ text: DumpText, limits: InputLimits) throws(InputError) -> Content {
    try limits.spend(keeping: text.bytes.count)
    guard text.bytes.contains(where: { !$0.isWhitespace }) else { throw .notALayout("The input is empty.") }
    if let json = text.json(afterNoise: false) { return try readJSON(json, limits: limits) }
    let textFormats = Self.formats.compactMap { $0 as? any TextDumpFormat.Type }
    let start = text.bytes.prefix(Self.signatureLength)
    let isFalseXML = textFormats.contains { $0.looksLikeXML && $0.signatures.contains { $0.matches(start) } }
    if text.startsAsXML, !isFalseXML, let xml = text.xml { return try readXML(xml, limits: limits) }
    try limits.spend(text.bytes.count * Self.workPerSearchedByte)
    if let inner = text.unescaped { return .wrapped(inner) }
    // A log can print a view or two beside a dump in another format.
    var loneViews: (dump: Dump, format: String)?
    for format in textFormats {
      guard let dump = try format.read(text, limits: limits) else { continue }
      if !dump.trees.isEmpty { return .file(try dump.file(format: format.name)) }
      loneViews = loneViews ?? (dump, format.name)
    }
    if let json = text.json(afterNoise: true) { return try readJSON(json, limits: limits) }
    if let xml = text.xml { return try readXML(xml, limits: limits) }
    if let loneViews { return .file(try loneViews.dump.file(format: loneViews.format)) }
    throw text.whyNotALayout
  }

  private func readXML(_ text: DumpText, limits: InputLimits) throws(InputError) -> Content {
    let document = try XMLDocument.parse(text.bytes, limits: limits)
    let root = document.root
    for format in documentFormats where format.recognizes(root) {
      return .file(ImportedFile(format: format.name, scenes: try format.scenes(in: document, limits: limits)))
    }
    for case let format as any XMLDumpFormat.Type in Self.formats {
      if let dump = try format.read(root, in: text, limits: limits) { return .file(try dump.file(format: format.name)) }
    }
    throw root.name == "hierarchy" ? .android : .notALayout("This is XML whose root is \(quoted(root.name)).")
  }

  private func readJSON(_ text: DumpText, limits: InputLimits) throws(InputError) -> Content {
    try text.bytes.withUnsafeBufferPointer { bytes throws(InputError) in
      try JSONValue.read(bytes, limits: limits) { root throws(InputError) in
        // WebDriver puts every answer under `value`.
        let value = root["children"] == nil ? root["value"] ?? root : root
        if let inner = value.string { return .wrapped(text.inner(Array(inner.utf8), at: value.offset)) }
        for case let format as any JSONDumpFormat.Type in Self.formats {
          if let dump = try format.read(value, in: text, limits: limits) {
            return .file(try dump.file(format: format.name))
          }
        }
        if let failure = value["error"]?.string {
          throw .notALayout("This is a tool's error, \(quoted(failure)), where its dump should be.")
        }
        throw .notALayout("This is JSON, but no view hierarchy.")
      }
    }
  }
}
