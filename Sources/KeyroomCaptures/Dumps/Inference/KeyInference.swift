import Keyroom

extension Dump {
  /// idb and Maestro can list a keyboard's keys as ordinary elements, beside the app's own.
  mutating func inferKeys() {
    for application in applications {
      application.turnKeyboardUpright()
      let elements = application.subtree
      let fieldCount = elements.count { $0.type.isField }
      let isMarked = elements.contains { $0.role == .keyboard }
      for parent in elements {
        guard let keys = ListedKeys(among: parent.children, screen: application.onScreen, fieldCount: fieldCount)
        else { continue }
        for part in keys.parts { part.role = .keyboard }
        guard !isMarked else { break }
        // A container of the keys has the keyboard's true frame.
        let hidden = parent.onScreen.y > application.onScreen.y ? nil : keys.unlistedBar
        if let hidden { parent.children.append(DumpElement(className: "Keyboard", frame: hidden, line: keys.line)) }
        let outcome =
          hidden == nil
          ? "The dump does not mark the keyboard, which is told by its keys."
          : "The dump lists the keyboard's keys and no suggestion bar, which is taken to lie above them."
        warnings.append(Warning(.inferredKeyboard, outcome, line: keys.line))
        break
      }
    }
  }
}
