/// The work that one request may still do. Scanning, solving, rules and the answer's bytes all draw on it.
///
/// One thread at a time spends from it: the one that runs the request, or a worker for which that one waits.
package final class Budget: @unchecked Sendable {
  private enum State {
    case open, overspent, interrupted
  }

  /// Whether ``InputLimits/forOneFile()`` gives each file a budget of its own.
  package let isForEachFile: Bool
  /// It is one of those, so its end costs no other file its result.
  package var isForOneFile = false
  private let units: Int
  private let mayGoOn: ((_ spent: Int) -> Bool)?
  private var state = State.open
  /// The next look at `units` and `mayGoOn` comes when the request has spent this much.
  private var nextLook = 0
  @exclusivity(unchecked) private var untilNextLook = 0

  /// About a fifth of a millisecond.
  package static var unitsBetweenLooks: Int { 10_000 }

  /// `mayGoOn` is asked now and then. It interrupts work that belongs on another thread, or that nobody waits for.
  package init(units: Int, isForEachFile: Bool = false, mayGoOn: ((_ spent: Int) -> Bool)? = nil) {
    self.units = units
    self.isForEachFile = isForEachFile
    self.mayGoOn = mayGoOn
    renew()
  }

  /// Counts the units that were refused too.
  package var spent: Int { nextLook - untilNextLook }
  package var remaining: Int { isExhausted ? 0 : units - spent }

  /// Once true it stays true, so the outcome is known whatever became of the error that ended the work.
  package var isExhausted: Bool { state != .open }
  /// Whether it was `mayGoOn`, and not the limit, that ended the work.
  package var isInterrupted: Bool { state == .interrupted }

  /// Makes it whole again, for the next request.
  package func renew() {
    state = .open
    nextLook = min(units, Self.unitsBetweenLooks)
    untilNextLook = nextLook
  }

  /// Returns whether the work may go on.
  @inline(__always)
  package func spend(_ units: Int) -> Bool {
    guard units < untilNextLook else { return look(spending: units) }
    untilNextLook &-= units
    return true
  }

  @inline(never)
  private func look(spending more: Int) -> Bool {
    guard state == .open else { return false }
    let total = spent + min(more, units + 1)
    state = total > units ? .overspent : mayGoOn?(total) == false ? .interrupted : .open
    nextLook = state == .open ? min(units, total + Self.unitsBetweenLooks) : total
    untilNextLook = nextLook - total
    return state == .open
  }
}
