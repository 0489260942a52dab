import Keyroom

// MARK: Logs

extension Warning.Code {
  /// A notification was printed whole, but has no end frame that can be read.
  package static let missingEndFrame = Self("missing-end-frame")
  /// A printed notification stops before or inside its end frame.
  package static let cutOff = Self("cut-off")
  /// A value other than the end frame could not be read, and was left out.
  static let unreadableValue = Self("unreadable-value")
  /// A printed dictionary took its name from an earlier line.
  static let inferredName = Self("inferred-name")
  /// A dictionary with a keyboard's keys has a name that is none of the six.
  static let otherNotification = Self("other-notification")
  /// A height, a size or a rect stands in for a notification.
  static let assumedFrame = Self("assumed-frame")
}

// MARK: View dumps

extension Warning.Code {
  package static let truncatedDump = Self("truncated-dump")
  package static let unreadableView = Self("unreadable-view")
  static let unplacedView = Self("unplaced-view")
  static let opaqueView = Self("opaque-view")
  static let flatDump = Self("flat-dump")
  static let modalScreen = Self("modal-screen")
  static let inferredTypes = Self("inferred-types")
  static let inferredScroll = Self("inferred-scroll")
  static let inferredSafeArea = Self("inferred-safe-area")
  package static let inferredKeyboard = Self("inferred-keyboard")
  package static let inferredFocus = Self("inferred-focus")
  package static let unknownFocus = Self("unknown-focus")
  static let keyboardInDump = Self("keyboard-in-dump")
  /// Only a bar is on the screen, and the keys are not.
  static let hardwareKeyboard = Self("hardware-keyboard")
  static let fieldOnKeyboard = Self("field-on-keyboard")
}
