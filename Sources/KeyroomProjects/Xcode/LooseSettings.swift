import Keyroom
import KeyroomText

/// The screens of files that have no project, such as those whose project a tool generates.
///
/// `.xcconfig` files, a `Podfile` and an `Info.plist` may still say something. The rest is assumed.
struct LooseSettings {
  let support: ScreenSupport
  /// The files that said something.
  private(set) var basis: [String] = []
  /// The damaged files that may have.
  private(set) var damaged: [String] = []

  /// `files` are the `.xcconfig` files and property lists in the app's folder, `home`.
  init(files: [String], podfile: Podfile?, home: String, in folder: ProjectFolder) throws(InputError) {
    let files = files.filter { !Vendoring.isVendored($0) }
      .sorted { $0.split(separator: "/").count < $1.split(separator: "/").count }
    var found = BuildSettings()
    for file in files where folder.kind(of: file) == .buildSettings && found["IPHONEOS_DEPLOYMENT_TARGET"] == nil {
      var settings = BuildSettings()
      try settings.include(file, from: folder, root: home)
      damaged += settings.files.filter { folder.unreadable[$0] != nil }
      folder.passedOver.formUnion(settings.notFound)
      guard settings["IPHONEOS_DEPLOYMENT_TARGET"] != nil else { continue }
      found = settings
      basis.append(file)
    }
    if basis.isEmpty, let version = podfile?.platformVersion {
      found.set("IPHONEOS_DEPLOYMENT_TARGET", to: version)
      basis.append(FilePath.joining(home, "Podfile"))
    }
    var info: InfoPropertyList?
    for file in files where info == nil && file.hasSuffix("Info.plist") && Self.mayBeAnApps(file, in: folder) {
      let read = try folder.read(file) { try InfoPropertyList(list: $0, limits: $1) }
      if folder.unreadable[file] != nil { damaged.append(file) }
      guard read?.namesOrientations == true else { continue }
      info = read
      basis.append(file)
    }
    found.set("TARGETED_DEVICE_FAMILY", to: "1,2")
    support = ScreenSupport(settings: found, info: info)
  }

  /// A service's `GoogleService-Info.plist` is often a stand-in that is no property list, and that harms nothing.
  private static func mayBeAnApps(_ file: String, in folder: ProjectFolder) -> Bool {
    FilePath.name(of: file) == "Info.plist"
      || (try? folder.source.bytes(at: file))?.filter { $0 != 0 }[...].has("InterfaceOrientations") == true
  }
}
