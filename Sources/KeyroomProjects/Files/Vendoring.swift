/// Tells other people's code from a project's own, by the names of the folders around it.
package enum Vendoring {
  private static let toolFolders: Set<String> = [
    "Pods", "Carthage", "node_modules", "DerivedData", "SourcePackages", "__MACOSX",
  ]
  private static let vendorFolders = Set(
    ["vendored", "thirdparties", "submodules", "libraries", "libs"]
      + ["vendor", "thirdparty", "3rdparty", "external"].flatMap { origin in
        ["", "s", "lib", "libs", "library", "libraries", "code", "frameworks"].map { origin + $0 }
      })

  /// Whether a tool fills a folder of this name, so that nothing in it is read unless a target builds it.
  package static func isSkipped(folder name: some StringProtocol) -> Bool {
    toolFolders.contains(String(name)) || (name.hasPrefix(".") && name != "." && name != "..")
  }

  static func isSkipped(_ path: String) -> Bool {
    FilePath.parts(of: path).contains(where: isSkipped(folder:))
  }

  /// The folder that marks a file as copied in. Such a file is read for what it does to other screens, and not judged.
  package static func vendorFolder(of path: String) -> String? {
    FilePath.parts(of: path).dropLast().map(String.init).first { folder in
      toolFolders.contains(folder) || vendorFolders.contains(folder.lowercased().filter { $0.isLetter || $0.isNumber })
    }
  }

  package static func isVendored(_ path: String) -> Bool { vendorFolder(of: path) != nil }

  /// The vendored ones among many files. It asks once for each folder.
  static func vendored(among paths: Set<String>) -> Set<String> {
    Set(Dictionary(grouping: paths, by: FilePath.folder).values.filter { isVendored($0[0]) }.joined())
  }
}
