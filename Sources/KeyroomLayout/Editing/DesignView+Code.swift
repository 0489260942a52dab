import Keyroom

/// Views as code makes and frames them.
extension DesignView {
  init(madeInCode id: String, type: ViewType, height: Double?, isStack: Bool) {
    self.init(template: LayoutView(id: id, type: type, frame: .zero), line: 1)
    placement = .autoresizing(Autoresizing(.zero, in: .zero, mask: []))
    content = type == .scrollView ? .constraints : type == .textView ? .unknown : .none
    let extent = height.map { IntrinsicSize.Extent(least: $0, most: $0, hugging: 250, resistance: 750) }
    // Its text is not known, so it is taken to be of some width.
    let width = IntrinsicSize.Extent(least: 1, most: InputLimits.largestLength, hugging: 250, resistance: 750)
    intrinsic = extent.map { IntrinsicSize(extents: PerAxis(horizontal: width, vertical: $0)) }
    guard isStack else { return }
    stack = StackArrangement(
      axis: .horizontal, distribution: .fill, alignment: .fill, spacing: 0, isBaselineRelative: false,
      usesMargins: false)
  }

  /// The placement that its frame and its mask come to.
  var byMask: Placement { .autoresizing(Autoresizing(savedFrame ?? .zero, in: superviewSize, mask: mask)) }

  /// It does nothing to a view that constraints place.
  mutating func place(at frame: Rect, in superview: Size) {
    guard case .autoresizing = placement else { return }
    (savedFrame, superviewSize) = (frame, superview)
    placement = byMask
  }

  mutating func use(_ mask: ResizingMask) {
    self.mask = mask
    if case .autoresizing = placement { placement = byMask }
  }
}
