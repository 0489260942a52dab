/// The heights of the system keyboard on one screen in one orientation, down to the screen's bottom edge.
enum KeyboardHeights: Sendable {
  /// With and without the suggestion bar. Since iOS 26, some screens' keys stand on a taller panel.
  case phone(
    withBar: Figure<Double>, keysOnly: Figure<Double>, glassWithBar: Figure<Double>? = nil,
    glassKeysOnly: Figure<Double>? = nil)
  /// The shortcut bar stays when suggestions are off, and a number pad is a page of the full keyboard.
  case tablet(Figure<Double>)

  static func phone(
    _ withBar: Double, _ keysOnly: Double, _ source: FigureSource, glassWithBar: Figure<Double>? = nil,
    glass: Figure<Double>? = nil
  ) -> Self {
    .phone(
      withBar: source.gives(withBar), keysOnly: source.gives(keysOnly), glassWithBar: glassWithBar,
      glassKeysOnly: glass)
  }

  static func tablet(_ height: Double, _ source: FigureSource) -> Self {
    .tablet(source.gives(height))
  }

  /// `isGlass` says that the device runs iOS 26 or later.
  func height(of type: KeyboardType, suggestions: Bool, isGlass: Bool) -> Figure<Double> {
    switch self {
    case .phone(_, _, _, let glass?) where isGlass && type == .numberPad:
      glass
    case .phone(_, _, _, let glass?) where isGlass && (type.lacksReturnKey || !suggestions):
      Self.borrowing(glass, for: type)
    case .phone(_, let keysOnly, _, _) where type.lacksReturnKey:
      FigureSource.estimate("the default keyboard without its suggestion bar").gives(keysOnly.value)
    case .phone(_, _, let glass?, _) where isGlass && suggestions:
      Self.borrowing(glass, for: type)
    case .phone(let withBar, let keysOnly, _, _):
      Self.borrowing(suggestions ? withBar : keysOnly, for: type)
    case .tablet(let height):
      Self.borrowing(height, for: type)
    }
  }

  /// No source measured the other types.
  private static func borrowing(_ figure: Figure<Double>, for type: KeyboardType) -> Figure<Double> {
    if type == .default || figure.isEstimate { return figure }
    return FigureSource.estimate("the same as the default keyboard").gives(figure.value)
  }
}
