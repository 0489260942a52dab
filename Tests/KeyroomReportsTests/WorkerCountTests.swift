import Keyroom
import KeyroomOperations
import KeyroomProjects
import KeyroomReports
import KeyroomWorkers
import TestSupport
import Testing

@Suite struct WorkerCountTests {
  /// Copies of an app's files and of a capture, some of each damaged.
  private func input() throws -> CheckInput {
    let app = "examples/ExampleApp/ExampleApp"
    let originals = [
      "Main.storyboard": "\(app)/Base.lproj/Main.storyboard", "Login.swift": "\(app)/LoginViewController.swift",
      "Chat.swift": "\(app)/ChatViewController.swift", "capture.txt": "Tests/Fixtures/dumps/wda-description.txt",
    ]
    var texts: [String: String] = [:]
    for (name, original) in originals {
      let text = try ProjectFiles.text(original)
      for copy in 0..<6 { texts["\(copy)/\(copy)\(name)"] = copy % 3 == 1 ? "<<<<<<< HEAD\n" + text.prefix(200) : text }
    }
    var input = CheckInput(files: FilesInMemory(texts))
    input.captures = texts.keys.filter { $0.hasSuffix(".txt") }.sorted()
    return input
  }

  private func outcome(workers: Int, isPosted: Bool = false) throws -> CheckOperation.Outcome {
    var limits = InputLimits()
    limits.budget = Budget(units: 10 * limits.work, isForEachFile: !isPosted)
    var check = try CheckOperation(Parameters(), limits: limits)
    check.options.workers = Workers(count: workers)
    return try check.run(on: input(), as: .json)
  }

  @Test func theReportIsTheSameWhateverTheNumberOfWorkers() throws {
    let alone = try outcome(workers: 1)
    #expect(alone.result.report.unreadable.count == 8 && alone.result.report.pictures.count == 4)
    #expect(try outcome(workers: 2).answer == alone.answer)
    #expect(try outcome(workers: 8).answer == alone.answer)
    #expect(try outcome(workers: 8, isPosted: true).answer == alone.answer)
  }
}
