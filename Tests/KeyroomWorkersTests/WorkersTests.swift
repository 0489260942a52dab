import Keyroom
import KeyroomWorkers
import Synchronization
import Testing

@Suite struct WorkersTests {
  private let items = Array(0..<500)

  private func limits(_ budget: Budget) -> InputLimits {
    var limits = InputLimits()
    limits.budget = budget
    return limits
  }

  @Test(arguments: [1, 2, 7])
  func theResultsKeepTheOrderOfTheItems(count: Int) throws {
    #expect(try Workers(count: count).map(items, limits: InputLimits()) { item, _ in -item } == items.map(-))
    #expect(try Workers(count: count).map([Int](), limits: InputLimits()) { item, _ in item }.isEmpty)
  }

  @Test func theEarliestItemsErrorIsThrownThoughAnotherCameFirst() {
    let hasLaterFailed = Atomic(false)
    let error = #expect(throws: InputError.self) {
      try Workers(count: 2).map(items, limits: InputLimits()) { item, _ throws(InputError) in
        let deadline = ContinuousClock.now + .seconds(30)
        while item == 3, !hasLaterFailed.load(ordering: .relaxed), .now < deadline {}
        if item == 9 { hasLaterFailed.store(true, ordering: .relaxed) }
        if item == 3 || item == 9 { throw .meaning("Item \(item).") }
      }
    }
    let ranTogether = hasLaterFailed.load(ordering: .relaxed)
    #expect(ranTogether && error?.faults.first?.detail == "Item 3.")
  }

  @Test func eachFileOfAFolderHasItsOwnBudget() throws {
    let limits = limits(Budget(units: 1, isForEachFile: true))
    let spent = try Workers(count: 4).map(items, limits: limits) { item, limits throws(InputError) in
      try limits.spend(item)
      return limits.budget?.spent
    }
    #expect(spent == items && limits.budget?.spent == 0)
  }

  @Test func aSharedBudgetIsSpentInOrder() throws {
    let spent = try Workers(count: 4).map(items, limits: limits(Budget(units: 500))) {
      _, limits throws(InputError) in
      try limits.spend(1)
      return limits.budget?.spent
    }
    #expect(spent == items.map { $0 + 1 })
  }

  @Test func anInterruptionReachesTheCallerAndEndsTheWork() {
    var looks = 0
    let budget = Budget(units: 1 << 40) { _ in
      looks += 1
      return looks < 3
    }
    #expect(throws: InputError.self) {
      try Workers(count: 4).map(items, limits: limits(budget)) { _, limits throws(InputError) in
        try limits.spend(Budget.unitsBetweenLooks)
      }
    }
    #expect(budget.isInterrupted && looks == 3)
  }

  @Test func evenOneItemHasADeepStack() throws {
    @Sendable func descend(_ levels: Int) -> Int {
      withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1000) { frame in
        frame.initialize(repeating: 1)
        return levels == 0 ? 0 : descend(levels - 1) + Int(frame[levels % 1000])
      }
    }
    #expect(try Workers(count: 1).map([30_000], limits: InputLimits()) { levels, _ in descend(levels) } == [30_000])
  }
}
