import Keyroom
import KeyroomLayout

/// What every reader makes: a tree of elements for each capture, with frames in screen coordinates.
struct Dump {
  private(set) var applications: [DumpElement] = []
  var warnings: [Warning] = []
  /// The elements that the next one may lie in, outermost first.
  private var open: [(element: DumpElement, indent: Int)] = []
  private var count = 0
  private let limits: InputLimits

  /// What it costs to keep an element and make a view of it, with more for each level that it is nested in.
  private static var workPerElement: Int { 300 }
  private static var workPerLevel: Int { 8 }
  private static var workPerCapture: Int { 2000 }

  init(limits: InputLimits) {
    self.limits = limits
  }

  /// The captures that hold more than views that were printed alone.
  var trees: [DumpElement] { applications.filter { $0.children.contains { !$0.children.isEmpty } } }

  /// The element that one at `indent` would lie in.
  func parent(atIndent indent: Int) -> DumpElement? {
    open.last { $0.indent < indent }?.element
  }

  /// Adds the next element in the order of the text. An application with no parent starts another capture.
  mutating func add(_ element: DumpElement, indent: Int) throws(InputError) {
    while let last = open.last, last.indent >= indent { open.removeLast() }
    try limits.spend(Self.workPerElement + open.count * Self.workPerLevel)
    count += 1
    guard count <= limits.views else {
      throw .meaning(limits.tooManyViews, line: element.line)
    }
    guard open.count < limits.depth else {
      throw .meaning(limits.tooDeep, line: element.line)
    }
    if let parent = open.last?.element {
      parent.children.append(element)
    } else if element.role == .application {
      applications.append(element)
    } else {
      if applications.isEmpty { startCapture(line: element.line) }
      applications.last?.children.append(element)
    }
    open.append((element, indent))
  }

  /// Starts another capture, in a format that has no element for the application.
  mutating func startCapture(line: Int) {
    applications.append(DumpElement(className: "Application", frame: nil, line: line))
    open = []
  }

  /// Makes the next element a child of the last capture's application.
  mutating func reopenCapture() {
    open = []
  }

  mutating func warnOnce(_ warning: Warning) {
    if !warnings.contains(where: { $0.code == warning.code }) { warnings.append(warning) }
  }

  /// A scene for each capture. One that is empty is an error, unless another one is not.
  func file(format: String) throws(InputError) -> ImportedFile {
    // Beside a tree, a view that is printed alone is a line of the log.
    let trees = trees
    var scenes: [any Scene] = []
    for application in trees.isEmpty ? applications : trees {
      let warnings = scenes.isEmpty ? warnings : []
      if !application.children.isEmpty { try limits.spend(Self.workPerCapture) }
      try application.placeWindowsOnScreen()
      application.turnKeyboardUpright()
      let capture = Capture(application, number: scenes.count + 1, warnings: warnings, limits: limits)
      if let capture { scenes.append(capture) }
    }
    guard !scenes.isEmpty else { throw .emptyCapture(line: applications.first?.line) }
    return ImportedFile(format: format, scenes: scenes)
  }
}
