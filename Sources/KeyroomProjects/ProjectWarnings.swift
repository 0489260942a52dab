import Keyroom

extension Warning.Code {
  static let notInTarget = Self("not-in-target")
  /// A file that a project needs, and that is absent, out of reach or encrypted.
  static let fileNotRead = Self("file-not-read")
  static let vendoredApp = Self("vendored-app")
}

/// Why files are passed over.
extension Warning {
  static var notInTarget: Self { Self(.notInTarget, "Not checked, since no target builds them") }
  static var vendoredApp: Self { Self(.vendoredApp, "Not checked, since they lie in a folder for other people's code") }
  static var missing: Self { Self(.fileNotRead, "The project needs these, and they were not found") }
  static var notFollowed: Self { Self(.fileNotRead, "Not searched, since they are links or can't be listed") }
  static var outOfReach: Self { Self(.fileNotRead, "Not read, since they lie outside the repository") }
  static var needsPreprocessor: Self {
    Self(.fileNotRead, "Not read, since only the preprocessor can make sense of them")
  }
  package static var encrypted: Self { Self(.fileNotRead, "Not read, since they are encrypted") }
  package static var notDownloaded: Self { Self(.fileNotRead, "Not read, since Git LFS has not fetched them") }
}
