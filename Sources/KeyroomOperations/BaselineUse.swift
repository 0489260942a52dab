import KeyroomCheck

/// What a run does with a baseline: it accepts what one lists, or lists all that it finds in a new one.
package struct BaselineUse {
  package let location: Baseline.Location
  private let stored: Baseline?
  private let isRewritten: Bool
  /// The folders that the run searches.
  private let searched: [String]

  package init(stored: Baseline?, isRewritten: Bool, at location: Baseline.Location, searching searched: [String]) {
    self.stored = stored
    self.isRewritten = isRewritten
    self.location = location
    self.searched = searched
  }

  /// The stored baseline, or else the one that `make` gives.
  ///
  /// Only a whole run may make one. The entries of files that it has not `judged` are kept.
  package func resolve(isWholeRun: Bool, judged: [String], make: () -> Baseline) -> Baseline? {
    guard isRewritten else { return stored }
    guard isWholeRun else { return nil }
    var baseline = make()
    if let stored { baseline.keep(from: stored, judged: judged, folders: searched, at: location) }
    return baseline
  }
}
