import KeyroomCheck
import KeyroomProjects
import Testing

@Suite struct RuleExampleTests {
  @Test(arguments: Rules.all.map { $0.id }) func examplesHold(id: String) throws {
    let rule = try #require(Rules.named(id))
    #expect(!rule.triggeringExamples.isEmpty && !rule.passingExamples.isEmpty)
    for (examples, triggers) in [(rule.triggeringExamples, true), (rule.passingExamples, false)] {
      for example in examples {
        let report = try CheckReport(checking: FilesInMemory(example.files), options: example.options)
        #expect(report.unreadable.isEmpty || id == "unreadable", "\(example.title)")
        #expect(
          report.diagnostics.contains { $0.rule == id } == triggers,
          "\(example.title) Found: \(report.diagnostics.map { "\($0.rule): \($0.message)" })")
      }
    }
  }

  @Test func idsAreDistinct() {
    #expect(Set(Rules.all.map { $0.id }).count == Rules.all.count)
  }
}
