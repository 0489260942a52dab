import Keyroom
import KeyroomProjects
import KeyroomSyntax
import KeyroomText

/// What came of reading one source file.
enum SourceReading: Sendable {
  case parsed(SourceFile)
  case passedOver(Warning)
  case unparsed(InputError, text: [UInt8])

  init(_ bytes: [UInt8], path: String, limits: InputLimits) throws(InputError) {
    if let reason = FileDamage(in: Array(bytes.prefix(FileDamage.telltaleLength)))?.reasonToPassOver {
      self = .passedOver(reason)
      return
    }
    guard bytes.count <= limits.source else {
      throw .meaning("The file is larger than \(limits.source) bytes\(limits.setting(.source)).")
    }
    try limits.spend(1 + bytes.count)
    // Old source often has a stray byte of another encoding in a comment, which the compiler lets pass too.
    let text = (try? TextEncoding.utf8(from: bytes)) ?? bytes
    do {
      self = .parsed(try SourceFile(text: String(decoding: text, as: UTF8.self), path: path, limits: limits))
    } catch {
      self = .unparsed(.syntax(error.message, line: error.place.line), text: text)
    }
  }
}

extension FileDamage {
  /// Source that CI has no key for, or has not fetched, is as good as absent.
  fileprivate var reasonToPassOver: Warning? {
    self == .encrypted ? .encrypted : self == .largeFilePointer ? .notDownloaded : nil
  }
}
