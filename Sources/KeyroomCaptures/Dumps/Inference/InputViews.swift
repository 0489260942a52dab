import Keyroom

// What covers the screen as a keyboard does, though the dump does not call it one. Each is asked of an application.

extension DumpElement {
  private static let pickers: Set = ["Picker", "DatePicker", "PickerWheel"]
  private static var marginAboveGlassPad: Double { 24 }

  /// A picker at the bottom of a window that lies over the app's, and holds no field, is a field's input view.
  func markInputPickers(on screen: Rect) {
    let windows = children.filter { $0.role == .window }.drop { !$0.holdsField }
    for window in windows.dropFirst() where !window.holdsField {
      let picker = window.subtree.first { Self.pickers.contains($0.className) && !$0.onScreen.isEmpty }
      guard let picker, picker.onScreen.maxY >= screen.maxY - UIKitMetrics.tallestDictationRow else { continue }
      picker.role = .keyboard
    }
  }

  /// Since iOS 26 a number pad's panel starts well above its keys, and only UIKit's own views give its frame.
  /// - Returns: The panel, if `parts` of a keyboard are such a pad and lack those, and nothing shows an older iOS.
  func glassPanel(around parts: [DumpElement], on screen: Rect) -> Rect? {
    let elements = parts.flatMap(\.subtree)
    guard !elements.contains(where: { $0.isKeyboardHost || $0.identifier == "inputView" }),
      KeyboardContents.type(withKeys: elements).lacksReturnKey, Device.mayRunGlass(onPhoneScreen: screen.size)
    else { return nil }
    let digits = elements.filter { $0.isOneCharacter && $0.label?.first?.isNumber == true && !$0.onScreen.isEmpty }
    let isClassic = subtree.contains {
      $0.isNavigationBar && UIKitMetrics.classicNavigationBarHeights.contains($0.onScreen.height)
    }
    guard !isClassic, let keysTop = digits.map(\.onScreen.y).min(), keysTop < screen.maxY else { return nil }
    let top = keysTop - Self.marginAboveGlassPad
    return Rect(x: 0, y: top, width: screen.width, height: screen.maxY - top)
  }
}
