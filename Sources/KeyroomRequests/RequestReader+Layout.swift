import Keyroom
import KeyroomText

private enum LayoutKey: String, CaseIterable, SpelledByName {
  case screen, safeArea, views, focus, keepVisible, window, inNavigationController, device, orientation
  case solved, unplaced, managesKeyboard, dismissesKeyboard

  static let vocabulary = Vocabulary<Self>(aliases: [("safeAreaInsets", .safeArea), ("activeField", .focus)])
}

/// What a request says beside its layout. A pasted dump has no other place for these.
struct LayoutChoices {
  var device: JSONValue?
  var orientation: JSONValue?
  var scene: JSONValue?
  var focus: JSONValue?
  var keepVisible: JSONValue?
}

/// A request's layout. It is much cheaper to pass on than a whole `SceneLayout`.
struct GivenLayout {
  var layout: ScreenLayout
  /// The keyboard in a pasted dump.
  var keyboardFrame: Rect?
  var isSafeAreaEstimated = false
  /// It is a paste in which nothing is being edited, and the request names no focus.
  var needsFocus = false
  /// The layout's lists of ids for an audit.
  var marks: [(mark: ViewMark, ids: [String])] = []

  static var blank: GivenLayout { GivenLayout(layout: ScreenLayout(screen: Size(width: 1, height: 1), views: [])) }
}

extension RequestReader {
  /// Reads a layout object, or a dump or storyboard in a string. It returns `nil` if there are no views to check.
  mutating func layout(_ value: JSONValue, choices: LayoutChoices = LayoutChoices()) -> GivenLayout? {
    var scene = GivenLayout.blank
    return read(layout: value, choices: choices, into: &scene) ? scene : nil
  }

  /// The same with no copy of the result, which is large. It returns whether there are views to check.
  mutating func read(layout value: JSONValue, choices: LayoutChoices, into scene: inout GivenLayout) -> Bool {
    (viewCount, viewNumber, firstResponder) = (0, 0, nil)
    if value.isString {
      guard let pasted = pastedLayout(value, choices: choices) else { return false }
      scene = pasted
      return true
    }
    guard read(layoutObject: value, choices: choices, into: &scene) else { return false }
    if let focus = choices.focus { scene.layout.focus = text(focus) }
    if let keepVisible = choices.keepVisible { scene.layout.keepVisible = ids(keepVisible) }
    return true
  }

  /// Returns whether there are views to check.
  private mutating func read(layoutObject object: JSONValue, choices: LayoutChoices, into scene: inout GivenLayout)
    -> Bool
  {
    guard object.isObject else {
      reportShape("Expected a layout: an object, or a view dump in a string, but found \(object.summary).", at: object)
      return false
    }
    var (screen, safeArea, views): (JSONValue?, Insets?, JSONValue?)
    var (device, orientation) = (choices.device, choices.orientation)
    var members = MemberCursor<LayoutKey>(object)
    while let (key, value) = members.next(&self) {
      switch key {
      case .screen:
        screen = value
        if let given = size(value) { (scene.layout.screen, scene.layout.scale) = given }
      case .safeArea: safeArea = insets(value)
      case .views:
        views = value
        scene.layout.views = self.views(value)
      case .focus: scene.layout.focus = text(value)
      case .keepVisible: scene.layout.keepVisible = ids(value)
      case .window: scene.layout.window = rect(value)
      case .inNavigationController: scene.layout.inNavigationController = bool(value) ?? false
      case .solved: scene.layout.isSolved = bool(value) ?? false
      case .unplaced: scene.marks.append((.unplaced, ids(value)))
      case .managesKeyboard: scene.marks.append((.managesKeyboard, ids(value)))
      case .dismissesKeyboard: scene.marks.append((.dismissesKeyboard, ids(value)))
      case .device: device = device ?? value
      case .orientation: orientation = orientation ?? value
      }
    }
    scene.layout.safeArea = safeArea ?? .zero
    if scene.layout.focus == nil { scene.layout.focus = firstResponder }
    if device != nil || orientation != nil {
      place(&scene, device: device, orientation: orientation, screen: screen, hasSafeArea: safeArea != nil)
    }
    if screen == nil && device == nil {
      reportShape(
        "The layout needs a screen, such as {\"width\": 375, \"height\": 667}, or a device.", at: object,
        missing: "screen")
    }
    if views == nil { reportShape("The layout has no views.", at: object, missing: "views") }
    return views?.isArray == true && viewCount <= limits.views
  }

  /// Fills in what the catalogue knows, and checks it against what the layout says.
  private mutating func place(
    _ scene: inout GivenLayout, device: JSONValue?, orientation: JSONValue?, screen: JSONValue?, hasSafeArea: Bool
  ) {
    let size = scene.layout.screen
    let implied = Orientation(of: size)
    let held: Orientation = orientation.flatMap { word($0) } ?? implied
    if let orientation, screen != nil, held != implied {
      return report(
        "A screen of \(size.width.readable) × \(size.height.readable) is \(implied.rawValue).", at: orientation)
    }
    guard let device, let model = self.device(device) else { return }
    let known = model.screen(in: held)
    if let screen, known.size != size {
      let expected = "\(known.size.width.readable) × \(known.size.height.readable)"
      let isInPixels = size.width.isClose(to: known.size.width * known.scale)
      let remedy = isInPixels ? "This one is in pixels. Give every length in points." : "Give the screen or the device."
      return report("The screen of \(model.id) is \(expected). \(remedy)", at: screen)
    }
    scene.layout.device = model.id
    scene.layout.screen = known.size
    scene.layout.scale = scene.layout.scale ?? known.scale
    guard !hasSafeArea else { return }
    let safeArea = model.safeArea(in: held)
    scene.layout.safeArea = safeArea.value
    if safeArea.isEstimate {
      scene.isSafeAreaEstimated = true
      warn(.estimatedFigure, "The safe area of \(model.id) is an estimate: \(safeArea.source)", at: device)
    }
  }

  mutating func device(_ value: JSONValue) -> Device? {
    guard spend(ReadingCost.device), let name = text(value) else { return nil }
    if let device = Device.named(name) { return device }
    report(Device.explainUnknown(name), at: value)
    return nil
  }

  /// An array of ids, or one on its own.
  mutating func ids(_ value: JSONValue) -> [String] {
    if value.isArray { return value.elements.compactMap { spend(ReadingCost.listed) ? text($0) : nil } }
    if let id = value.string { return [id] }
    expected("an array of view ids", at: value)
    return []
  }
}
