import Keyroom
import KeyroomLayout

/// The findings for one scene, on every screen that it can be laid out on.
package struct SceneAudit: Sendable {
  /// The path of its file, if it came from one.
  package let file: String?
  package let scene: any Scene
  package var findings: [Finding] = []
  package private(set) var warnings: [Warning] = []
  private let options: AuditOptions

  /// Audits the scenes of one file that have fields.
  package static func all(of scenes: [any Scene], file: String?, options: AuditOptions) throws(InputError)
    -> [SceneAudit]
  {
    try scenes.filter(\.hasFields).map { scene throws(InputError) in try SceneAudit(scene, file: file, options: options)
    }
  }

  private init(_ scene: any Scene, file: String?, options: AuditOptions) throws(InputError) {
    self.file = file
    self.scene = scene
    self.options = options
    guard let resizable = scene as? any ResizableScene else {
      if options.devices != nil || options.orientations != nil {
        let detail =
          "Its frames are fixed, so it is audited on its own screen, whatever devices and orientations are named."
        warnings.append(Warning(.fixedFrames, detail))
      }
      let layout = try scene.original()
      findings = try ScreenAuditor(layout, options: options).findings()
      warnings += layout.warnings
      return
    }
    // Most warnings come back on every screen.
    var seen: Set<[String]> = []
    var changes = SceneChanges()
    changes.solvesUnusedCells = false
    for screen in options.screens {
      let layout = try resizable.resized(to: screen, changes: changes)
      findings += try ScreenAuditor(layout, options: options).findings()
      warnings += layout.warnings.filter { seen.insert([$0.code.rawValue, $0.view ?? $0.detail]).inserted }
    }
  }

  /// The screen of one of the findings, before and after its fix. It is `nil` if no keyboard height is known.
  package func transition(for finding: Finding) throws(InputError) -> Transition? {
    let layout = try scene.layOut(
      on: scene.isResizable ? Device.named(finding.device) : nil, in: finding.orientation)
    return try ScreenAuditor(layout, options: options).transition(for: finding)
  }
}
