import Keyroom
import KeyroomText

/// What an audit found for one view, while one field is edited on one screen.
package struct Finding: Sendable {
  /// From best to worst.
  package enum Verdict: String, CaseIterable, Comparable, Sendable {
    /// Nothing is needed.
    case visible
    /// It is covered, and the fix brings it within reach.
    case adjustable
    /// Its place could not be worked out.
    case unknown
    /// No strategy, or not the one that was asked for, brings it within reach.
    case unreachable

    package static func < (a: Self, b: Self) -> Bool { a.rank < b.rank }

    private var rank: Int {
      switch self {
      case .visible: 0
      case .adjustable: 1
      case .unknown: 2
      case .unreachable: 3
      }
    }
  }

  /// Adjustments that bring the view within reach.
  package struct Fix: Sendable {
    /// The strategy that gives these adjustments: `auto`, unless a single one does the same.
    package let strategy: Strategy
    package let adjustments: [Adjustment]
    /// The same in words.
    package let summary: String
  }

  /// A catalogue id or, for a dump of an unknown screen, its size.
  package let device: String
  let isOnCurrentPhone: Bool
  package let orientation: Orientation
  package let focus: String
  package let view: String
  /// Where the view starts in its file.
  package let line: Int?
  package internal(set) var verdict = Verdict.visible
  /// How much of its height is out of sight before any fix.
  package internal(set) var hiddenPoints = 0.0
  /// The figures behind it that were inferred.
  package let estimated: [String]
  package internal(set) var fix: Fix?
  /// Why the verdict is what it is, where a fix does not say.
  package internal(set) var note: String?
  /// The field shows a number pad, which has no Return key, and nothing in the file dismisses it.
  package internal(set) var isUndismissable = false
  /// A baseline lists it, so it fails no run.
  package var isAccepted = false

  /// The verdict, raised to `adjustable` by a number pad that cannot be dismissed.
  package var severity: Verdict { isUndismissable ? max(verdict, .adjustable) : verdict }

  /// The order of a report: by severity, and then by how many people are likely to meet it.
  package func isWorse(than other: Finding) -> Bool {
    if isAccepted != other.isAccepted { return other.isAccepted }
    if severity != other.severity { return severity > other.severity }
    if isOnCurrentPhone != other.isOnCurrentPhone { return isOnCurrentPhone }
    // Every app runs in portrait, and many in nothing else.
    if orientation != other.orientation { return orientation == .portrait }
    // A report should lead with a finding that rests on sourced figures.
    if estimated.count != other.estimated.count { return estimated.count < other.estimated.count }
    return hiddenPoints > other.hiddenPoints
  }
}

extension Finding.Verdict: SpelledByName { package static let vocabulary = Vocabulary<Self>() }
