import Keyroom
import KeyroomCaptures
import KeyroomLayout
import TestSupport
import Testing

/// A dump's only scene, with its views by id and where each lands on the screen.
struct ImportedDump {
  let format: String
  let scene: SceneLayout
  private(set) var views: [String: LayoutView] = [:]
  private(set) var onScreen: [String: Rect] = [:]
  private(set) var ids: [String] = []

  static let examples = [
    "login.recursive.txt", "login.xcuitest.txt", "login.appium.xml", "login.idb.json", "login.maestro.json",
  ]

  static func example(_ name: String) throws -> String { try ProjectFiles.text("examples/dumps/\(name)") }

  static func file(_ text: String, limits: InputLimits = InputLimits()) throws -> ImportedFile {
    try LayoutImporter(documentFormats: []).read(text.utf8, limits: limits)
  }

  static func fault(_ text: String, limits: InputLimits = InputLimits()) throws -> InputError.Fault {
    let error = #expect(throws: InputError.self) { try file(text, limits: limits) }
    return try #require(error?.faults.first)
  }

  init(fixture: String) throws {
    try self.init(ProjectFiles.text("Tests/Fixtures/dumps/\(fixture)"))
  }

  init(_ text: String) throws {
    let file = try Self.file(text)
    try #require(file.scenes.count == 1)
    self.init(format: file.format, scene: try file.scenes[0].original())
  }

  init(format: String, scene: SceneLayout) {
    self.format = format
    self.scene = scene
    for view in scene.layout.views { place(view, origin: .zero, isFlipped: false) }
  }

  var layout: ScreenLayout { scene.layout }
  var codes: [String] { scene.warnings.map(\.code.rawValue) }

  func ids(of type: ViewType) -> [String] { ids.filter { views[$0]?.type == type } }

  /// As UIKit does it: a frame is in the superview's bounds, whose origin is the content offset.
  private mutating func place(_ view: LayoutView, origin: Point, isFlipped: Bool) {
    let frame = view.frame
    let rect = Rect(
      x: origin.x + frame.x, y: isFlipped ? origin.y - frame.maxY : origin.y + frame.y, width: frame.width,
      height: frame.height)
    ids.append(view.id)
    views[view.id] = view
    onScreen[view.id] = rect
    let offset = view.scroll.contentOffset ?? .zero
    let flips = isFlipped != view.scroll.isInverted
    let inner = Point(x: rect.x - offset.x, y: flips ? rect.maxY + offset.y : rect.y - offset.y)
    for child in view.children { place(child, origin: inner, isFlipped: flips) }
  }
}

extension ImportedDump {
  /// Whether the view lands within a hundredth of a point of this rect on the screen.
  func has(_ id: String, at x: Double, _ y: Double, _ width: Double, _ height: Double) -> Bool {
    guard let rect = onScreen[id] else { return false }
    return [rect.x - x, rect.y - y, rect.width - width, rect.height - height].allSatisfy { abs($0) < 0.01 }
  }
}
