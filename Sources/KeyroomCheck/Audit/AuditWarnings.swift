import Keyroom

extension Warning.Code {
  static let crossPlatform = Self("cross-platform")
  static let noSource = Self("no-source")
  static let noProjectFile = Self("no-project-file")
  static let assumedSetting = Self("assumed-setting")
  static let unknownButton = Self("unknown-button")
  /// A class with no text entry whose code could not be run to its end.
  static let notRun = Self("not-run")
  static let oldFormat = Self("old-format")
  /// A setting or a comment that changes nothing, which is usually a slip.
  static let idleSetting = Self("idle-setting")
  /// Something that was found in a folder, and could not be read.
  package static let skippedFile = Self("skipped-file")
}

/// Why files are passed over.
extension Warning {
  static var oldFormat: Self { Self(.oldFormat, "Not checked until Xcode 5 or later has opened and saved them") }
  static var notParsed: Self { Self(.skippedFile, "Not read, since they could not be parsed") }
  static var noCapture: Self { Self(.skippedFile, "Skipped, since they hold no capture") }
  static var emptyCapture: Self { Self(.skippedFile, "Skipped, since they are empty") }
  package static var notSearched: Self { Self(.skippedFile, "Not searched for captures") }
}
