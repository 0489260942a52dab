import Keyroom
import KeyroomProjects

extension DesignedScene {
  /// The screens that the scene can be shown on.
  func screens(in app: AppBehavior, given: SceneSettings) throws(InputError) -> [DeviceScreen] {
    var deciders = controller.map { [$0] } ?? []
    let hosts = controller.map { app.hosts(of: $0.type).map(\.name) } ?? []
    for name in outline.containerClasses + hosts { deciders += try app.code(of: name).map { [$0] } ?? [] }
    var support = app.app.support
    support.deploymentTarget = given.deploymentTarget ?? support.deploymentTarget
    var orientations: [DeviceScreen.Idiom: Set<Orientation>] = [:]
    for idiom in [DeviceScreen.Idiom.phone, .pad] {
      let code = OrientationOverride(on: idiom, index: app.index)
      let overrides = ([code.ofApp()] + deciders.map(code.ofController)).compactMap { $0 }
      orientations[idiom] = overrides.reduce(support.orientations[idiom] ?? [.portrait]) { allowed, override in
        allowed.isDisjoint(with: override) ? override : allowed.intersection(override)
      }
    }
    return (given.devices ?? support.devices.filter(isMeant)).flatMap { device in
      let allowed = Orientation.allCases.filter { orientations[device.idiom]?.contains($0) == true }
      return (given.orientations ?? allowed).map(device.screen)
    }
  }

  /// Another xib that code may load in its place on the same kind of device, often by the screen's size.
  var rivalXib: String? { otherXibs.first { Self.isName($0, for: "ipad") == Self.isName(file, for: "ipad") } }

  /// A file such as `Main_iPhone.storyboard` or `Login~ipad.xib` is for one kind of device.
  private func isMeant(for device: Device) -> Bool {
    if Self.isName(file, for: "ipad") { return device.idiom == .pad }
    return device.idiom == .phone
      || !(Self.isName(file, for: "iphone") || otherXibs.contains { Self.isName($0, for: "ipad") })
  }

  private static func isName(_ path: String, for idiom: String) -> Bool {
    FilePath.stem(of: path).lowercased().hasSuffix(idiom)
  }
}

extension ScreenSupport {
  /// One model for each screen class that has a model which can run the app.
  var devices: [Device] {
    Device.representatives.filter { orientations[$0.idiom] != nil && !$0.isThreeAndAHalfInch }.compactMap { model in
      ([model] + Device.all.reversed()).first {
        $0.screenClass == model.screenClass && $0.runs(system: deploymentTarget)
      }
    }
  }
}
