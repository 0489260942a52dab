import Keyroom

/// Finds how every view moves as one bottom constraint's gap grows, so that a layout can say so without its solver.
///
/// Each edge moves at a steady rate until an inequality takes hold or a priority gives way. The scene is solved at a few
/// gaps to find those bends.
struct FollowerFinder {
  /// The scene with the gap grown.
  private struct Sample {
    var growth: Double
    /// For each view in turn, how far its top and then its bottom have risen in its superview.
    var rises: [Double]
    var hasNewConflict = false
  }

  private let scene: SolvedScene
  private let candidate: BottomCandidate
  private var samples: [Double: Sample] = [:]

  /// A bend takes about three samples to find, and a conflict ten. Past this many, the rest of the way is taken as straight.
  private static var sampleLimit: Int { 32 }
  /// In points. A smaller step aside is no bend.
  private static var precision: Double { 0.125 }

  /// The candidate's constraint with its followers, and with its limit if it has one.
  static func completed(_ candidate: BottomCandidate, in scene: SolvedScene) throws(InputError) -> BottomConstraint {
    var finder = FollowerFinder(scene: scene, candidate: candidate)
    var constraint = candidate.constraint
    constraint.maxGrowth = try finder.growthBeforeConflict()
    let end = constraint.maxGrowth ?? finder.largestGrowth
    var bends = [Sample(growth: 0, rises: Array(repeating: 0, count: 2 * scene.model.views.count))]
    while let last = bends.last, last.growth < end { bends.append(try finder.bend(after: last, before: end)) }
    let followers = finder.followers(through: bends)
    try scene.limits.spend(followers.count * LayoutCost.follower)
    constraint.followers = followers
    return constraint
  }

  /// More than any keyboard with an accessory takes of this screen.
  private var largestGrowth: Double { min(scene.window.layout.screen.height * 0.75, 550).rounded() }

  /// The most whole points that the gap can grow with no new conflict, or `nil` if no keyboard brings one.
  private mutating func growthBeforeConflict() throws(InputError) -> Double? {
    guard try sample(at: largestGrowth).hasNewConflict else { return nil }
    var (sound, conflicting) = (0.0, largestGrowth)
    while conflicting - sound > 1 {
      let middle = ((sound + conflicting) / 2).rounded(.down)
      if try sample(at: middle).hasNewConflict { conflicting = middle } else { sound = middle }
    }
    return sound
  }

  /// Where the straight stretch ends that begins at `start`.
  private mutating func bend(after start: Sample, before end: Double) throws(InputError) -> Sample {
    var far = try sample(at: end)
    guard end - start.growth > 1, samples.count < Self.sampleLimit else { return far }
    let near = try sample(at: start.growth + 1)
    let rates = zip(near.rises, start.rises).map { $0 - $1 }
    while true {
      let misses = rates.indices.map { far.rises[$0] - start.rises[$0] - rates[$0] * (far.growth - start.growth) }
      if misses.allSatisfy({ abs($0) <= Self.precision }) || samples.count >= Self.sampleLimit { return far }
      guard far.growth > near.growth + Self.precision else { return near }

      // An edge with one bend has it where its first rate and its last one meet.
      let before = try sample(at: far.growth - 1)
      let meetings = rates.indices.filter { abs(misses[$0]) > Self.precision }.map { edge in
        far.growth - misses[edge] / (far.rises[edge] - before.rises[edge] - rates[edge])
      }
      let earliest = meetings.filter { $0 > start.growth && $0 < far.growth - Self.precision }.min()
      far = try sample(at: max(near.growth, earliest ?? (start.growth + far.growth) / 2))
    }
  }

  private mutating func sample(at growth: Double) throws(InputError) -> Sample {
    try scene.limits.spend(scene.model.views.count)
    if let known = samples[growth] { return known }
    let grown = try SolvedScene(
      candidate.grown(by: growth, in: scene.model), in: scene.window, start: scene.surroundings, limits: scene.limits)
    let rises = scene.model.views.indices.flatMap { view in
      let (before, after) = (scene.frameInSuperview(of: view), grown.frameInSuperview(of: view))
      return [before.y - after.y, before.maxY - after.maxY]
    }
    let sample = Sample(
      growth: growth, rises: rises, hasNewConflict: grown.pass.conflicts.count > scene.pass.conflicts.count)
    samples[growth] = sample
    return sample
  }

  /// One entry for each change in a view's rates. The constraint's own view needs none if it does as its effect says.
  private func followers(through bends: [Sample]) -> [BottomConstraint.Follower] {
    scene.model.views.enumerated().filter { !$1.template.isHidden }.flatMap { index, view in
      var entries: [BottomConstraint.Follower] = []
      var rates = (top: 0.0, bottom: 0.0)
      for (from, to) in zip(bends, bends.dropFirst()) {
        let rate = { (edge: Int) in ((to.rises[edge] - from.rises[edge]) / (to.growth - from.growth)).denoised }
        let (top, bottom) = ((rate(2 * index) - rates.top).denoised, (rate(2 * index + 1) - rates.bottom).denoised)
        guard max(abs(top), abs(bottom)) * largestGrowth > Self.precision else { continue }
        entries.append(.init(view: view.id, top: top, bottom: bottom, after: from.growth.denoised))
        rates = (rates.top + top, rates.bottom + bottom)
      }
      let plain = BottomConstraint.Follower(view: view.id, top: candidate.constraint.effect == .move ? 1 : 0, bottom: 1)
      return index == candidate.view && entries == [plain] ? [] : entries
    }
  }
}
