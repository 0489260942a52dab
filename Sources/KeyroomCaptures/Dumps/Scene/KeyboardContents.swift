import Keyroom

/// What the elements of a keyboard tell: its type, and what the app has put on it.
struct KeyboardContents {
  let type: KeyboardType
  let hasAccessory: Bool
  /// A field inside the accessory, as in a chat.
  let field: DumpElement?
  /// The outermost views of the app that ride on the keyboard.
  private(set) var accessories: [DumpElement] = []

  /// A dump may lack one of the ten.
  private static var leastPadDigits: Int { 9 }

  /// `parts` are the outermost elements that belong to the keyboard.
  init(parts: [DumpElement]) {
    let elements = parts.flatMap(\.subtree)
    let keysTop = elements.filter { $0.role == .keyboard }.map(\.onScreen.y).min() ?? -.infinity
    type = Self.type(withKeys: elements)
    field = elements.first { $0.type.isField }
    hasAccessory = elements.contains { element in
      let isAboveKeys = element.type.isControl && element.onScreen.maxY <= keysTop && element.label != "Passwords"
      return element.type == .bar || element.identifier == "Toolbar" || isAboveKeys
        || !element.hostedAccessories.isEmpty
    }
    var pending = parts
    while let next = pending.popLast() {
      accessories += next.hostedAccessories
      guard next.role != .keyboard else { continue }
      let isAboveKeys = !next.onScreen.isEmpty && next.onScreen.maxY <= keysTop + .dumpRounding
      if isAboveKeys { accessories.append(next) } else { pending += next.children }
    }
  }

  static func type(withKeys elements: [DumpElement]) -> KeyboardType {
    let names = Set(elements.compactMap { ($0.label ?? $0.identifier)?.lowercased() })
    let hasDigits = names.count { $0.count == 1 && $0.first?.isNumber == true } >= leastPadDigits
    let hasLetters = names.contains { $0.count == 1 && $0.first?.isLetter == true }
    guard hasDigits, !hasLetters, names.isDisjoint(with: ["space", "return", "@", "?"]) else { return .default }
    guard names.isDisjoint(with: ["shift", "+*#", "+ * #", "+", "#"]) else { return .phonePad }
    return names.isDisjoint(with: [".", ",", "٫"]) ? .numberPad : .decimalPad
  }
}

extension DumpElement {
  /// If it is UIKit's host of the keyboard, those of its subviews that are not UIKit's private ones.
  fileprivate var hostedAccessories: [DumpElement] {
    guard isKeyboardHost else { return [] }
    return children.filter { child in
      !child.isHidden && !child.onScreen.isEmpty
        && !["_", "UIKB", "UIKeyboard", "TUI"].contains(where: child.className.hasPrefix)
    }
  }
}
