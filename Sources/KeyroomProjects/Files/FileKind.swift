/// The part that a file plays in a project, by its name.
package enum FileKind: Sendable {
  /// Swift or Objective-C.
  case source
  case header
  /// A storyboard or xib.
  case interface
  /// A `project.pbxproj` or a `project.xcproj`.
  case project
  case workspace
  case buildSettings
  case propertyList
  /// It lists a project's dependencies, or makes its folder a package.
  case manifest

  /// It is `nil` for a file that `check` never reads.
  package init?(path: String) {
    switch (FilePath.name(of: path), FilePath.ending(of: path)) {
    case ("Package.swift", _), ("Podfile", _), ("Podfile.lock", _), ("pubspec.yaml", _), (_, "podspec"):
      self = .manifest
    case (_, "swift"), (_, "m"), (_, "mm"): self = .source
    case (_, "h"), (_, "pch"): self = .header
    case (_, "storyboard"), (_, "xib"): self = .interface
    case (_, "pbxproj"), ("project.xcproj", _): self = .project
    case ("contents.xcworkspacedata", _): self = .workspace
    case (_, "xcconfig"): self = .buildSettings
    case (_, "plist"): self = .propertyList
    default: return nil
    }
  }
}
