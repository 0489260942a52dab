/// Bounds on what one request may ask for. Past one, the request is refused.
@usableFromInline
package struct InputLimits: Sendable {
  package enum Limit: String, Sendable {
    case views, depth, events, work, id, answer, source
  }

  package var views = 100_000
  package var depth = 128
  package var events = 10_000
  /// The units that one request may spend. A unit is about 20 ns of work, or 4 bytes kept in memory.
  package var work = 50_000_000
  /// The bytes of one view's id.
  package var id = 1024
  /// The bytes of one answer.
  package var answer = 64 << 20
  /// The bytes of one source file.
  package var source = 8 << 20
  /// What a front puts before a limit's name to tell its users which setting raises it. An app has no such setting.
  package var settingPrefix: StaticString?
  /// What the request has spent so far. An app's own calls have no budget.
  package var budget: Budget?

  @usableFromInline package init() {}

  /// No screen comes near a billion points, and sums of lengths below it stay finite and exact enough.
  package static var largestLength: Double { 1e9 }

  /// An error lists at most this many faults, and an answer this many warnings of one kind.
  package static var mostFaults: Int { 100 }

  /// What one entry of an answer counts for in ``work``.
  package static var workPerEntry: Int { 200 }

  /// Counts work as it happens, and ends the request when there is none left to spend.
  package func spend(_ units: Int) throws(InputError) {
    guard budget?.spend(units) != false else { throw .meaning(tooMuchWork) }
  }

  /// Counts memory that the request is about to fill.
  package func spend(keeping bytes: Int) throws(InputError) {
    try spend(bytes / 4)
  }

  /// The limits for one file of many. From a folder each file has a budget of its own, so that one costly file spoils
  /// no other's result. The files of one posted request share its budget.
  package func forOneFile() -> InputLimits {
    var limits = self
    guard budget?.isForEachFile == true else { return self }
    limits.budget = Budget(units: work)
    limits.budget?.isForOneFile = true
    return limits
  }

  /// Names the setting behind a limit, with a leading space, for the end of a sentence.
  package func setting(_ limit: Limit) -> String {
    settingPrefix.map { " (\($0)\(limit.rawValue))" } ?? ""
  }

  package var tooManyViews: String { "The layout has more than \(views) views\(setting(.views))." }
  package var tooDeep: String { "Views are nested more than \(depth) deep\(setting(.depth))." }
  package var tooLongID: String { "An id is longer than \(id) bytes\(setting(.id))." }
  package var tooMuchWork: String { "The request takes more than \(work) units of work\(setting(.work)). Split it." }
  package var tooLargeAnswer: String { "The answer is larger than \(answer) bytes\(setting(.answer)). Ask for less." }
}
