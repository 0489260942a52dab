import Keyroom
import KeyroomText

/// What a checkout can leave in place of a file's text.
package enum FileDamage: Equatable, Sendable {
  case empty
  case largeFilePointer
  case encrypted
  case conflict(line: Int)

  /// How git-crypt, transcrypt, OpenSSL, Ansible, GnuPG and age start a file.
  private static let cipherHeaders = [
    "\0GITCRYPT", "U2FsdGVk", "Salted__", "$ANSIBLE_VAULT", "-----BEGIN PGP MESSAGE", "age-encryption.org",
  ]

  /// How much of a file shows that it is encrypted or a pointer.
  package static var telltaleLength: Int { 1024 }

  /// It is `nil` if the bytes show none of these.
  package init?(in bytes: [UInt8]) {
    if bytes.starts(with: "bplist".utf8) { return nil }
    let decoded = try? TextEncoding.utf8(from: bytes)
    let text = decoded ?? bytes
    if Self.cipherHeaders.contains(where: { bytes.starts(with: $0.utf8) }) || (decoded == nil && Self.isNoise(bytes)) {
      self = .encrypted
    } else if text.allSatisfy(\.isWhitespace) {
      self = .empty
    } else if text.starts(with: "version https://git-lfs".utf8) {
      self = .largeFilePointer
    } else if let line = Self.lineOfConflict(in: text) {
      self = .conflict(line: line)
    } else {
      return nil
    }
  }

  package var error: InputError {
    switch self {
    case .empty: .syntax("It is empty.")
    case .largeFilePointer: .syntax("It is a Git LFS pointer. Run `git lfs pull`.")
    case .encrypted: .syntax("It is encrypted or binary.")
    case .conflict(let line): .syntax("It has a merge conflict.", line: line)
    }
  }

  /// About one random byte in ten is a control character that no text has.
  private static func isNoise(_ bytes: [UInt8]) -> Bool {
    let sample = bytes.prefix(telltaleLength)
    return sample.count { (1..<0x20).contains($0) && !$0.isWhitespace } * 25 > sample.count
  }

  private static func lineOfConflict(in text: [UInt8]) -> Int? {
    let (feed, carriageReturn, mark) = (UInt8(ascii: "\n"), UInt8(ascii: "\r"), UInt8(ascii: "<"))
    let start = text.indices.first { index in
      text[index] == mark && (index == 0 || text[index - 1] == feed || text[index - 1] == carriageReturn)
        && text[index...].starts(with: "<<<<<<< ".utf8)
    }
    return start.map { TextPosition(offset: $0, in: text).line }
  }
}
