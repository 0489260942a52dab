import Keyroom
import KeyroomProjects

/// Says which settings an app's scenes were judged by that neither its project, the configuration nor an option gave.
struct Assumptions {
  private let app: App
  private let isAlone: Bool
  private var used: Set<ScreenSupport.Setting> = []

  init(about app: App, isAlone: Bool) {
    self.app = app
    self.isAlone = isAlone
  }

  mutating func addScene(_ given: SceneSettings) {
    if given.devices == nil { used.insert(.deviceFamily) }
    if given.devices == nil, given.deploymentTarget == nil { used.insert(.deploymentTarget) }
    if given.orientations == nil { used.insert(.orientations) }
  }

  var note: Warning? {
    guard case .files(let files) = app.basis else {
      let unfound = ScreenSupport.Setting.allCases.filter(used.intersection(app.support.assumed).contains)
      guard !unfound.isEmpty else { return nil }
      return Warning(
        .assumedSetting,
        "No \(unfound.map(\.name).joined(separator: " and no ")) was found for \(app.name), so it is taken to run "
          + "\(unfound.map(value).joined(separator: ", ")).")
    }
    // Without a project, even what a file says may be for another target.
    let guessed = [ScreenSupport.Setting.deploymentTarget, .orientations].filter(used.contains)
    guard !guessed.isEmpty else {
      return isAlone
        ? Warning(.noProjectFile, "No project file could be read, so all files are taken for one app.") : nil
    }
    let subject =
      isAlone
      ? "No project file could be read, so the app is"
      : app.home.isEmpty
        ? "Files outside every project are" : "No project file could be read in \(app.home), so its app is"
    let basis = files.isEmpty ? "" : ", going by \(files.joined(separator: " and "))"
    return Warning(.noProjectFile, "\(subject) taken to run \(guessed.map(value).joined(separator: ", "))\(basis).")
  }

  private func value(of setting: ScreenSupport.Setting) -> String {
    switch setting {
    case .deviceFamily: return "on iPhones alone"
    case .deploymentTarget: return "on iOS \(app.support.deploymentTarget) and later"
    case .orientations:
      let held = [DeviceScreen.Idiom.phone, .pad].compactMap { app.support.orientations[$0] }.map { allowed in
        "in " + Orientation.allCases.filter(allowed.contains).map(\.rawValue).joined(separator: " and ")
      }
      return Set(held).count == 2 ? "\(held[0]) on an iPhone, and \(held[1]) on an iPad" : held.first ?? "in portrait"
    }
  }
}

extension ScreenSupport.Setting {
  fileprivate var name: String {
    switch self {
    case .deviceFamily: "TARGETED_DEVICE_FAMILY"
    case .deploymentTarget: "IPHONEOS_DEPLOYMENT_TARGET"
    case .orientations: "UISupportedInterfaceOrientations"
    }
  }
}
