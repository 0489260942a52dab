/// What reading a file spends from a request's budget, in units of about 20 ns or 4 bytes kept.
enum StoryboardCost {
  /// The passes over every element of a file, once it is parsed.
  static var element: Int { 30 }
  /// Looking at an element for a segue.
  static var searchedElement: Int { 2 }
  /// Reading one view, or one constraint, in one size class.
  static var modelView: Int { 800 }
  static var modelConstraint: Int { 200 }
  /// Measuring and wrapping one byte of a view's text.
  static var textByte: Int { 8 }
}
