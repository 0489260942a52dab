import Keyroom
import KeyroomLayout
import StoryboardSupport
import TestSupport
import Testing

/// Whatever is done to a file, it is refused or gives a layout that the engine accepts.
@Suite struct StoryboardMutationTests {
  private static let screens = Device.all.flatMap { device in Orientation.allCases.map(device.screen) }

  @Test(arguments: Storyboards.ownFiles)
  func withOddAndSwappedValues(path: String) throws {
    let pieces = try ProjectFiles.text(path).split(separator: "\"", omittingEmptySubsequences: false)
    let values = Array(stride(from: 3, to: pieces.count, by: 2))
    let odd: [Substring] = ["0", "-1", "999999999", "-999999999", "1e-300", "", "YES", "NO", "1000", "0:1"]
    try layOutMutants { random in
      var mutant = pieces
      for _ in 0..<6 {
        let place = random.pick(values)
        let alike = values.filter { pieces[$0 - 1].suffix(5) == pieces[place - 1].suffix(5) }
        mutant[place] = random.oneIn(4) ? random.pick(odd) : pieces[random.pick(alike)]
      }
      return mutant.joined(separator: "\"")
    }
  }

  @Test(arguments: Storyboards.ownFiles)
  func withElementsDroppedAndCopiedElsewhere(path: String) throws {
    let lines = try ProjectFiles.text(path).split(separator: "\n")
    let leaves = lines.indices.filter { lines[$0].hasSuffix("/>") && lines[$0].count { $0 == "<" } == 1 }
    try layOutMutants { random in
      var mutant = lines
      for _ in 0..<8 { mutant[random.pick(leaves)] = random.oneIn(2) ? "" : lines[random.pick(leaves)] }
      return mutant.joined(separator: "\n")
    }
  }

  private func layOutMutants(_ mutate: (inout SeededGenerator) -> String) throws {
    var random = SeededGenerator(seed: 11)
    var laidOut = 0
    for _ in 0..<60 {
      for scene in (try? Storyboards.scenes(mutate(&random))) ?? [] {
        for case let result? in [
          try? scene.original(), try? (scene as? any ResizableScene)?.resized(to: random.pick(Self.screens)),
        ] {
          guard result.layout.screen.width >= 1, result.layout.screen.height >= 1 else { continue }
          _ = try result.layout.adjust(for: KeyboardNotification(name: .willHide))
          laidOut += 1
        }
      }
    }
    #expect(laidOut > 50)
  }
}
