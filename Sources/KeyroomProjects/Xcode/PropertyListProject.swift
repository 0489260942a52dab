import Keyroom

/// A `project.pbxproj`: a table of objects that refer to each other by id.
struct PropertyListProject: Decodable {
  /// The members of every class of object that matter here, under Xcode's names.
  struct Object: Decodable {
    let isa: String
    let name: String?
    let path: String?
    let sourceTree: String?
    let children: [String]?
    let relativePath: String?

    let mainGroup: String?
    let projectDirPath: String?
    let targets: [String]?
    let packageReferences: [String]?

    let productType: String?
    let buildPhases: [String]?
    let files: [String]?
    let fileRef: String?
    let packageProductDependencies: [String]?
    let productName: String?
    let shellScript: SettingValue?

    let fileSystemSynchronizedGroups: [String]?
    let exceptions: [String]?
    let target: String?
    let buildPhase: String?
    let membershipExceptions: [String]?

    let buildConfigurationList: String?
    let buildConfigurations: [String]?
    let defaultConfigurationName: String?
    let buildSettings: [String: SettingValue]?
    let baseConfigurationReference: String?
    let baseConfigurationReferenceAnchor: String?
    let baseConfigurationReferenceRelativePath: String?
  }

  private let objects: [String: Object]
  private let rootObject: String

  private subscript(id: String?) -> Object? { id.flatMap { objects[$0] } }

  private func objects(_ ids: [String]?) -> [Object] { (ids ?? []).compactMap { objects[$0] } }

  func description(limits: InputLimits) throws(InputError) -> ProjectDescription {
    guard let root = self[rootObject] else { throw .meaning("Its root object is missing.") }
    let paths = try paths(limits: limits)
    let folders = paths.filter { self[$0.key]?.isa == "PBXFileSystemSynchronizedRootGroup" }
    var project = ProjectDescription(sourceRoot: root.projectDirPath ?? "")
    project.references = paths.filter { self[$0.key]?.isa == "PBXFileReference" }.values.sorted()
    project.localPackages = objects(root.packageReferences).compactMap(\.relativePath)
    for id in root.targets ?? [] {
      guard let object = self[id], let productType = object.productType else { continue }
      let list = self[object.buildConfigurationList] ?? self[root.buildConfigurationList]
      let shipped = ProjectDescription.shipped(
        among: objects(list?.buildConfigurations).compactMap(\.name), default: list?.defaultConfigurationName)
      var target = ProjectDescription.Target(
        name: object.name ?? id, productType: productType, configuration: shipped,
        layers: try [root, object].map { owner throws(InputError) in
          try layer(named: shipped, of: owner, paths: paths, limits: limits)
        })
      for phase in objects(object.buildPhases) {
        try limits.spend(1 + (phase.shellScript?.text.utf8.count ?? 0))
        target.scripts += phase.shellScript.map { [$0.text] } ?? []
        for file in objects(phase.files).compactMap(\.fileRef) {
          // A reference to a localised file is a group of its copies.
          let copies = (self[file]?.children ?? [file]).compactMap { paths[$0] ?? self[$0]?.path(in: "") }
          try limits.spend(copies.reduce(ProjectFolder.workPerPath) { $0 + ProjectFolder.workPerPath + $1.utf8.count })
          target.files.append(copies)
        }
      }
      let (own, phases) = (Set(object.fileSystemSynchronizedGroups ?? []), Set(object.buildPhases ?? []))
      for (folder, path) in folders {
        try limits.spend(1 + (self[folder]?.exceptions?.count ?? 0))
        let exceptions = objects(self[folder]?.exceptions).filter {
          $0.target == id || (!own.contains(folder) && $0.buildPhase.map(phases.contains) == true)
        }.flatMap { $0.membershipExceptions ?? [] }
        try limits.spend(exceptions.count * ProjectFolder.workPerPath)
        target.folders.append(.init(path: path, isMember: own.contains(folder), exceptions: exceptions))
      }
      target.packageProducts = objects(object.packageProductDependencies).compactMap(\.productName)
      project.targets.append(target)
    }
    return project
  }

  private func layer(named name: String, of owner: Object, paths: [String: String], limits: InputLimits)
    throws(InputError) -> ProjectDescription.Layer
  {
    let list = self[owner.buildConfigurationList]
    let all = objects(list?.buildConfigurations)
    let chosen = all.first { $0.name == name } ?? all.first { $0.name == list?.defaultConfigurationName } ?? all.last
    try limits.spend((all.count + (chosen?.buildSettings?.count ?? 0)) * ProjectFolder.workPerPath)
    let base = (chosen?.baseConfigurationReference ?? chosen?.baseConfigurationReferenceAnchor).flatMap {
      paths[$0] ?? self[$0]?.path(in: "")
    }
    return ProjectDescription.Layer(
      file: base.map { ProjectDescription.path(chosen?.baseConfigurationReferenceRelativePath ?? "", in: $0) },
      settings: chosen?.buildSettings?.mapValues(\.text) ?? [:])
  }

  /// The path of every group and file reference, by id.
  private func paths(limits: InputLimits) throws(InputError) -> [String: String] {
    var paths: [String: String] = [:]
    var pending = self[rootObject]?.mainGroup.map { [(id: $0, group: "")] } ?? []
    while let (id, group) = pending.popLast() {
      guard paths[id] == nil, let object = objects[id] else { continue }
      let path = object.path(in: group)
      try limits.spend(path.utf8.count)
      paths[id] = path
      pending += (object.children ?? []).map { ($0, path) }
    }
    return paths
  }
}

extension PropertyListProject.Object {
  fileprivate func path(in group: String) -> String {
    switch sourceTree {
    case "<group>", "", nil: ProjectDescription.path(path ?? "", in: group)
    case "SOURCE_ROOT", "<absolute>": path ?? ""
    case let setting?: ProjectDescription.path(path ?? "", in: "$(\(setting))")
    }
  }
}
