import Keyroom
import KeyroomText

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Reads the files that describe a project. One that can't be read gives `nil`, and is listed.
extension ProjectFolder {
  private static var workPerByte: Int { 2 }
  private static var workPerLineByte: Int { 20 }
  private static var workPerSettingByte: Int { 50 }

  /// What `parse` makes of a file's bytes.
  func read<Value>(_ path: String, _ parse: ([UInt8], InputLimits) throws -> Value) throws(InputError) -> Value? {
    guard unreadable[path] == nil else { return nil }
    var bytes: [UInt8]?
    do {
      let (read, own) = (try source.bytes(at: path), limits.forOneFile())
      try own.spend(read.count * Self.workPerByte)
      bytes = read
      return try parse(read, own)
    } catch {
      let fault = error as? InputError ?? .syntax("It is not a property list as Xcode writes one.")
      if limits.budget?.isExhausted == true { throw fault }
      let damage = bytes.flatMap(FileDamage.init)
      // Teams encrypt the settings that hold their keys, and CI often has no way to open them.
      if damage == .encrypted, kind(of: path) != .project {
        passedOver.insert(PassedOverFile(path, .encrypted))
      } else {
        unreadable[path] = UnreadableFile(file: path, error: damage?.error ?? fault)
      }
      return nil
    }
  }

  /// The lines of a text file, without the blanks at their ends.
  func lines(of path: String) throws(InputError) -> [String] {
    try read(path) { bytes, limits in
      try limits.spend(
        bytes.count * (kind(of: path) == .buildSettings ? Self.workPerSettingByte : Self.workPerLineByte))
      // Any text passes for settings, so damage has to be looked for.
      if kind(of: path) == .buildSettings, let damage = FileDamage(in: bytes), damage != .empty { throw damage.error }
      // Xcode lets a stray byte of another encoding pass in a comment.
      let text = String(decoding: (try? TextEncoding.utf8(from: bytes)) ?? bytes, as: UTF8.self)
      return text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map(\.trimmed)
    } ?? []
  }
}

extension Decodable {
  /// Reads a property list in any of its formats. One that `isPreprocessed` has lines such as `#ifdef`.
  init(list bytes: [UInt8], isPreprocessed: Bool = false, limits: InputLimits) throws {
    let list = try PropertyListGuard.checked(bytes, isPreprocessed: isPreprocessed, limits: limits)
    self = try PropertyListDecoder().decode(Self.self, from: Data(list))
  }
}

extension StringProtocol {
  var trimmed: String {
    let rest = drop(while: \.isWhitespace)
    return rest.lastIndex { !$0.isWhitespace }.map { String(rest[...$0]) } ?? ""
  }
}
