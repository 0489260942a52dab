import Keyroom
import KeyroomLayout

/// A scene's views and constraints in one size class, ready to be laid out at any size.
struct SceneModel: Sendable {
  /// Parents come before their children, and the first is the root.
  var views: [DesignView]
  var constraints: [DesignConstraint]
  var warnings: [Warning]

  /// Whether `view` lies somewhere below `ancestor`.
  func isView(_ view: ViewIndex, inside ancestor: ViewIndex) -> Bool {
    view > ancestor && view <= views[ancestor].lastDescendant
  }

  /// Works out what follows from which view is in which.
  mutating func noteNesting() {
    for index in views.indices {
      views[index].isInsideScrollView =
        views[index].parent.map { views[$0].isInsideScrollView || views[$0].content != .none } ?? false
    }
    for index in views.indices.reversed() {
      let view = views[index]
      views[index].lastDescendant = view.children.last.map { views[$0].lastDescendant } ?? index
      views[index].holdsControl = view.template.type.isControl || view.children.contains { views[$0].holdsControl }
    }
  }
}

/// A view as the file describes it. Views refer to each other by their index in the scene.
struct DesignView: Sendable {
  /// What decides its frame.
  enum Placement {
    /// The scene's root, which its controller places.
    case root
    /// A root that stands on the bottom of the window, and is as tall as its content asks.
    case bottomBar
    case constraints
    case autoresizing(Autoresizing)
    /// A table cell's content view, which keeps to the cell's safe area and leaves room for an accessory.
    case cellContent(Insets)
  }

  /// Everything of the result that does not depend on the screen.
  var template: LayoutView
  var line: Int
  var parent: ViewIndex?
  var children: [ViewIndex] = []
  var lastDescendant: ViewIndex = 0
  /// It is a field or a button, or has one inside.
  var holdsControl = false
  var placement = Placement.constraints
  /// The frame that Xcode saved. Only what the constraints leave open is taken from it.
  var savedFrame: Rect?
  /// Its mask, and the size of its superview when it had ``savedFrame``.
  var mask: ResizingMask = []
  var superviewSize = Size.zero
  /// False for a subview that code adds to a stack view without arranging it.
  var isArranged = true
  /// Xcode marked it as misplaced or ambiguous, so its saved frame is a poor guide.
  var isDoubtful = false
  /// False if the size class leaves it, or a view around it, out.
  var isInstalled = true
  var isInsideScrollView = false
  /// How far its frame extends past the rect that constraints refer to.
  var alignmentInsets = Insets.zero
  var intrinsic: IntrinsicSize?
  var font: FontMetrics?
  var margins = Margins()
  var stack: StackArrangement?
  var content = ScrollContent.none
  /// UIKit makes room for the keyboard itself: it is an accessory, or the view of a table or collection view controller.
  var isKeyboardManaged = false
  /// It scrolls with a `keyboardDismissMode`, or has a tap recognizer.
  var mayDismissKeyboard = false
  /// It lies in a prototype cell that holds no field.
  var isInUnusedCell = false
  /// It is a cell or a cell's content, whose saved height may be replaced by that of what it holds.
  var maySizeItself = false

  var id: String { template.id }
  var isPlacedByConstraints: Bool { if case .constraints = placement { true } else { false } }
}

/// Where a view's content size comes from.
enum ScrollContent: Equatable {
  /// It does not scroll.
  case none
  case constraints
  /// A static table, of this height.
  case rows(Double)
  /// A data source or a text supplies it at run time.
  case unknown
}

/// How a view comes by its `layoutMargins`.
struct Margins {
  enum Base {
    case fixed(Insets)
    /// A controller's view has side margins only, which depend on the screen's width.
    case system
    /// So do a table cell's. It has this much above and below.
    case cell(vertical: Double)
  }

  var base = Base.fixed(Insets(top: 8, left: 8, bottom: 8, right: 8))
  var addsSafeArea = true
  var preservesSuperview = false
  /// Beside a cell's accessory, the trailing margin is that of any view.
  var endsAtAccessory = false
}

/// An autoresizing mask, as the linear rule that it comes to.
struct Autoresizing {
  /// A length that is `constant + share × the superview's length`.
  struct Rule {
    var constant: Double
    var share: Double
  }

  var start: PerAxis<Rule>
  var length: PerAxis<Rule>
}

/// A stack view's properties.
struct StackArrangement {
  enum Distribution: String {
    case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
  }

  enum Alignment: String {
    case fill, leading, top, center, trailing, bottom, firstBaseline, lastBaseline
  }

  var axis: Axis
  var distribution: Distribution
  var alignment: Alignment
  var spacing: Double
  var isBaselineRelative: Bool
  var usesMargins: Bool
}
