import Keyroom
import KeyroomText

/// A `project.xcproj`, the JSON format of Xcode 27.2. Its files name their targets, and its objects go by name.
struct JSONProject {
  private let limits: InputLimits
  private var project = ProjectDescription()
  /// The path of each file and group: by the names that lead to it, with `/` between them, and by `id:` and its id.
  private var paths: [String: String] = [:]
  /// The name of each build phase's target, by `id:` and the phase's id. A target's own id is here too.
  private var targetsByID: [String: String] = [:]
  /// Each by the target's name.
  private var files: [String: [[String]]] = [:]
  private var folders: [String: [ProjectDescription.SynchronizedFolder]] = [:]

  /// What a path may start at, besides its group.
  private static let anchors = [
    ("<PROJECT>", "$(SRCROOT)"), ("<PRODUCTS>", "$(BUILT_PRODUCTS_DIR)"), ("<SDK>", "$(SDKROOT)"),
    ("<DEVELOPER>", "$(DEVELOPER_DIR)"),
  ]

  static func description(in bytes: [UInt8], limits: InputLimits) throws(InputError) -> ProjectDescription {
    try JSONValue.read(file: bytes, limits: limits) { root throws(InputError) in
      guard root["files"]?.isArray == true || root["targets"]?.isArray == true else {
        throw .meaning("Expected an Xcode project, which has files and targets.")
      }
      var reader = JSONProject(limits: limits)
      return try reader.read(root)
    }
  }

  private mutating func read(_ root: JSONValue) throws(InputError) -> ProjectDescription {
    for target in root.list("targets") {
      for id in ([target] + target.list("build-phases")).compactMap({ $0["id"]?.string }) {
        targetsByID["id:" + id] = target["name"]?.string
      }
    }
    try readReferences(root.list("files"), in: "", named: "")
    project.localPackages = root.list("packages").filter { $0["kind"]?.string == "local" }.compactMap {
      $0["path"]?.string
    }
    let shipped = ProjectDescription.shipped(
      among: root.list("configurations").compactMap(\.name), default: root["default-configuration"]?.string)
    let shared = try layer(of: root, configurations: "configurations", named: shipped)
    for object in root.list("targets") {
      guard let name = object.name, let type = (object["product-type"] ?? object["full-product-type"])?.string
      else { continue }
      try limits.spend((1 + shared.settings.count) * ProjectFolder.workPerPath)
      var target = ProjectDescription.Target(
        name: name, productType: type, configuration: shipped,
        layers: [shared, try layer(of: object, configurations: "specialized-configurations", named: shipped)])
      target.files = files.removeValue(forKey: name) ?? []
      target.folders = folders.removeValue(forKey: name) ?? []
      target.packageProducts = (object.list("package-product-members") + object.list("dependencies")).compactMap {
        $0["product-name"]?.string
      }
      target.scripts = object.list("build-phases").compactMap { $0["script"]?.joinedText }
      project.targets.append(target)
    }
    return project
  }

  /// The scanner has bounded the depth. It returns the paths of `references`.
  @discardableResult
  private mutating func readReferences(_ references: [JSONValue], in group: String, named prefix: String)
    throws(InputError) -> [String]
  {
    try references.map { reference throws(InputError) in
      let written = reference["path"]?.string ?? ""
      let path = ProjectDescription.path(Self.anchored(written), in: group)
      let name = prefix + (reference["name"]?.string ?? FilePath.name(of: written))
      try limits.spend(ProjectFolder.workPerPath + path.utf8.count + name.utf8.count)
      paths[name] = path
      if let id = reference["id"]?.string { paths["id:" + id] = path }

      let kind = reference["kind"]?.string ?? "file-reference"
      if kind == "file-reference" { project.references.append(path) }
      // A localised file's own path may be its name, which is no folder.
      let isNamedByPath = kind == "variant-group" && !FilePath.ending(of: written).isEmpty
      let children = try readReferences(
        reference.list("children"), in: isNamedByPath ? FilePath.folder(of: path) : path, named: name + "/")
      let members = Set(reference.list("target-membership").compactMap(target))
      if kind == "folder" {
        try addFolder(at: path, to: members, exceptions: reference.list("membership-exceptions"))
      } else {
        try limits.spend(members.count * (1 + children.count) * (ProjectFolder.workPerPath + path.utf8.count))
        for target in members { files[target, default: []].append(kind == "variant-group" ? children : [path]) }
      }
      return path
    }
  }

  private mutating func addFolder(at path: String, to members: Set<String>, exceptions sets: [JSONValue])
    throws(InputError)
  {
    var exceptions = Dictionary(uniqueKeysWithValues: members.map { ($0, [String]()) })
    for set in sets {
      guard let target = target(set["target"] ?? set) else { continue }
      exceptions[target, default: []] += set.list(members.contains(target) ? "exclusions" : "inclusions")
        .compactMap(\.string)
    }
    for (target, names) in exceptions {
      try limits.spend((1 + names.count) * (ProjectFolder.workPerPath + path.utf8.count))
      folders[target, default: []].append(.init(path: path, isMember: members.contains(target), exceptions: names))
    }
  }

  /// The target in `Shop`, `Shop/resources`, `["Shop", "resources"]` or `id:…`, alone or under `build-phase`.
  private func target(_ membership: JSONValue) -> String? {
    let reference = membership["build-phase"] ?? membership
    guard let text = reference.string else { return reference.elements.first { _ in true }?.name }
    return targetsByID[text] ?? String(text.prefix { $0 != "/" })
  }

  private func layer(of owner: JSONValue, configurations key: String, named name: String) throws(InputError)
    -> ProjectDescription.Layer
  {
    var layer = ProjectDescription.Layer()
    if let file = owner.list(key).first(where: { $0.name == name })?["file"] {
      let group = path(of: file["anchor"] ?? file)
      layer.file = ProjectDescription.path(file["relative-path"].map(Self.names) ?? "", in: group)
    }
    guard let settings = owner["build-settings"] else { return layer }
    for (key, value) in settings.members {
      try limits.spend(ProjectFolder.workPerPath)
      layer.settings[key.string ?? ""] = value.joinedText
    }
    return layer
  }

  /// Names that lead to no file are taken for its path, so that it is looked for and named.
  private func path(of reference: JSONValue) -> String {
    paths[Self.names(in: reference)] ?? Self.names(in: reference)
  }

  private static func names(in reference: JSONValue) -> String {
    reference.string ?? reference.elements.compactMap(\.name).joined(separator: "/")
  }

  private static func anchored(_ path: String) -> String {
    if path.hasPrefix("\\<") { return String(path.dropFirst()) }
    if path.hasPrefix("<USER:"), let end = path.firstIndex(of: ">") {
      return "$(\(path[..<end].dropFirst("<USER:".count)))\(path[end...].dropFirst())"
    }
    return anchors.first { path.hasPrefix($0.0) }.map { $1 + path.dropFirst($0.count) } ?? path
  }
}

extension JSONValue {
  fileprivate func list(_ key: String) -> [JSONValue] { self[key].map { Array($0.elements) } ?? [] }

  /// The format writes an object that has only a name as that name.
  fileprivate var name: String? { string ?? self["name"]?.string }

  fileprivate var joinedText: String {
    string ?? number?.readable ?? bool.map { $0 ? "YES" : "NO" } ?? elements.compactMap(\.string).joined(separator: " ")
  }
}
