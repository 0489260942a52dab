import Keyroom
import KeyroomText

private enum ViewKey: String, CaseIterable, SpelledByName {
  case id, type, frame, children, contentSize, label, hidden, enabled, tag, bottomConstraint
  case keyboardType, caret, inputAccessory
  case contentOffset, contentInset, scrollIndicatorInsets, contentInsetAdjustmentBehavior, adjustedContentInset
  case automaticallyAdjustsScrollIndicatorInsets, scrollEnabled, alwaysBounceVertical, inverted
  case pinned, accessoryHeight, inputAccessoryView, isFirstResponder, `class`, padding, isPagingEnabled

  static let vocabulary = Vocabulary<Self>(aliases: [
    ("subviews", .children), ("isHidden", .hidden), ("isEnabled", .enabled), ("isScrollEnabled", .scrollEnabled),
    ("verticalScrollIndicatorInsets", .scrollIndicatorInsets), ("focused", .isFirstResponder),
    ("pagingEnabled", .isPagingEnabled),
  ])
}

extension RequestReader {
  mutating func views(_ value: JSONValue, depth: Int = 1) -> [LayoutView] {
    guard value.isArray else {
      reportShape("Expected an array of views, but found \(value.summary).", at: value)
      return []
    }
    let count = value.elements.count
    let wasWithinLimit = viewCount <= limits.views
    viewCount += count
    guard viewCount <= limits.views, count == 0 || depth <= limits.depth else {
      let refusal = viewCount > limits.views ? limits.tooManyViews : limits.tooDeep
      if wasWithinLimit { report(refusal, at: value) }
      return []
    }
    guard spend(count * ReadingCost.view) else { return [] }
    var views: [LayoutView] = []
    views.reserveCapacity(count)
    for element in value.elements {
      // A faulty view keeps its place, so that later pointers stay true.
      views.append(LayoutView(frame: .zero))
      if isObject(element, "a view, which is an object") { read(element, into: &views[views.count - 1], depth: depth) }
    }
    return views
  }

  private mutating func read(_ object: JSONValue, into view: inout LayoutView, depth: Int) {
    viewNumber += 1
    let number = viewNumber
    var (hasFrame, hasType) = (false, false)
    var (scrollMember, className, responder): (JSONValue?, JSONValue?, JSONValue?)
    var members = MemberCursor<ViewKey>(object)
    while let (key, value) = members.next(&self) {
      switch key {
      case .id: view.id = text(value) ?? ""
      case .type:
        view.type = viewType(value)
        hasType = true
      case .class: className = value
      case .isFirstResponder: if bool(value) == true { responder = value }
      case .frame:
        view.frame = rect(value) ?? .zero
        hasFrame = true
      case .children: view.children = views(value, depth: depth + 1)
      case .label: view.label = text(value)
      case .hidden: view.isHidden = bool(value) ?? false
      case .enabled: view.isEnabled = bool(value) ?? true
      case .tag: view.tag = integer(value)
      case .bottomConstraint: view.bottomConstraint = constraint(value)
      case .keyboardType: view.keyboardType = word(value) ?? .default
      case .caret: view.caret = rect(value, finite: false)?.ifPlaced
      case .padding: view.padding = self.number(value)
      case .inputAccessory: view.hasInputAccessory = bool(value) ?? false
      case .accessoryHeight: view.accessoryHeight = self.number(value) ?? 0
      case .inputAccessoryView: view.isInputAccessoryView = bool(value) ?? false
      case .pinned: view.pinned = word(value)
      default:
        read(value, as: key, into: &view.scroll)
        scrollMember = value
      }
    }
    if let className, !hasType { view.type = viewType(ofClass: className) }
    if let responder { noteFirstResponder(view.id.isEmpty ? view.type.id(number: number) : view.id, at: responder) }
    // On a field, UIKit's name says that it has an accessory. On a bar, `inputAccessory` can only say that it is one.
    if view.type == .bar && view.hasInputAccessory {
      (view.isInputAccessoryView, view.hasInputAccessory) = (true, false)
    }
    if view.isInputAccessoryView && view.type.isField {
      (view.isInputAccessoryView, view.hasInputAccessory) = (false, true)
    }
    if !hasFrame {
      report("The view\(view.id.isEmpty ? "" : " " + quoted(view.id)) has no frame.", at: object, missing: "frame")
    }
    if let scrollMember, !view.type.hasContent {
      warn(
        .ignoredKey, "Scroll properties are ignored on a \(view.type.rawValue). Is its type scrollView?",
        at: scrollMember)
    }
  }

  private mutating func read(_ value: JSONValue, as key: ViewKey, into scroll: inout ScrollProperties) {
    switch key {
    case .contentSize: scroll.contentSize = size(value)?.size
    case .contentOffset: scroll.contentOffset = point(value, isPartial: true)
    case .contentInset: scroll.contentInset = insets(value) ?? .zero
    case .scrollIndicatorInsets: scroll.scrollIndicatorInsets = insets(value) ?? .zero
    case .adjustedContentInset: scroll.adjustedContentInset = insets(value)
    case .contentInsetAdjustmentBehavior: scroll.contentInsetAdjustmentBehavior = word(value) ?? .automatic
    case .automaticallyAdjustsScrollIndicatorInsets:
      scroll.automaticallyAdjustsScrollIndicatorInsets = bool(value) ?? true
    case .scrollEnabled: scroll.isScrollEnabled = bool(value) ?? true
    case .isPagingEnabled: scroll.isPagingEnabled = bool(value) ?? false
    case .alwaysBounceVertical: scroll.alwaysBounceVertical = bool(value) ?? false
    case .inverted: scroll.isInverted = bool(value) ?? false
    default: break
    }
  }

  private mutating func noteFirstResponder(_ id: String, at value: JSONValue) {
    if let other = firstResponder { report("\(quoted(other)) is already the first responder. Keep one.", at: value) }
    firstResponder = id
  }

  /// An app's own class says nothing of its part, so it is a plain view and no fault.
  private mutating func viewType(ofClass value: JSONValue) -> ViewType {
    guard spend(ReadingCost.className) else { return .view }
    let name = value.string ?? ""
    if let type = ViewType.vocabulary.meaning(of: name) ?? ViewType(className: name) { return type }
    warn(
      .ignoredKey, "The class \(value.summary) is not known, so this is a plain view. Give it a \"type\".", at: value)
    return .view
  }

  private mutating func viewType(_ value: JSONValue) -> ViewType {
    if let entry = value.withText({ ViewType.vocabulary.entry(for: $0) }) { return entry.meaning }
    guard spend(ReadingCost.className) else { return .view }
    if let type = value.string.flatMap({ ViewType(className: $0) }) { return type }
    refuse(value, notIn: ViewType.vocabulary)
    return .scrollView  // The type that draws the fewest further faults and warnings.
  }
}
