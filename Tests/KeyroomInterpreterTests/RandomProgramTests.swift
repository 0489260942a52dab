import KeyroomInterpreter
import Testing

struct RandomProgramTests {
  /// What grows too large becomes unknown. That may add worlds and blur numbers, but the true result must remain.
  @Test func oneRunWithUnknownFlagsAgreesWithEachDirectRun() throws {
    let seeds = 0..<300
    var exact = 0
    for seed in seeds {
      let (source, result) = RandomProgram.make(seed: seed)
      let found = try Machine.with(source, allowance: 50_000_000) { machine in
        let (flags, value) = try machine.run()
        var found: [[Bool]: Set<String>] = [:]
        let isWhole = try World.each(assuming: .always, limit: 2000) { world in
          found[try flags.map(world.holds), default: []].insert(try world.text(of: value))
        }
        return isWhole ? found : [:]
      }
      for (flags, texts) in found {
        #expect(texts.contains { allows($0, result(flags)) }, "seed \(seed), \(flags):\n\(source.text)")
      }
      if found.count == 8, found.allSatisfy({ $1 == [result($0)] }) { exact += 1 }
    }
    #expect(exact >= seeds.count * 95 / 100)
  }

  private func allows(_ text: String, _ truth: String) -> Bool {
    let numbers = [text, truth].map { $0.split(whereSeparator: "[, ]".contains) }
    return numbers[0].elementsEqual(numbers[1]) { $0 == "?" || $0 == $1 }
  }
}
