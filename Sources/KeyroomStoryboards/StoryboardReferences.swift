import Keyroom
import KeyroomText

/// The bars and presentation that an app's storyboards hand to each other through their storyboard references.
package struct StoryboardReferences: Sendable {
  /// By the name of the storyboard that they lead into.
  private var arrivals: [String: SegueGraph.Arrivals] = [:]

  /// Each round carries the bars one file further. This ends references that lead round in a circle.
  private static var longestChain: Int { 8 }

  /// No references: each file stands alone.
  package init() {}

  /// A name is that of the file, with no extension. A document that cannot be read hands nothing on.
  package init(_ storyboards: [(name: String, document: XMLDocument)], limits: InputLimits) throws(InputError) {
    let files = storyboards.compactMap { name, document in
      (try? InterfaceFile(document.root, limits: limits)).map { (name, $0) }
    }
    for _ in 0..<Self.longestChain {
      var next: [String: SegueGraph.Arrivals] = [:]
      for (name, file) in files {
        try limits.spend(file.elementCount * StoryboardCost.searchedElement)
        for (reference, arrival) in SegueGraph(file, arrivals: arrivals(into: name)).departures {
          let (storyboard, identifier) = (reference["storyboardName"] ?? name, reference["referencedIdentifier"])
          // A container's own child has that container's bars, whatever else leads to it.
          let known = next[storyboard]?[identifier]
          guard known == nil || (arrival.isRelationship && known?.isRelationship == false) else { continue }
          next[storyboard, default: [:]][identifier] = arrival
        }
      }
      if next == arrivals { break }
      arrivals = next
    }
  }

  func arrivals(into storyboard: String) -> SegueGraph.Arrivals { arrivals[storyboard] ?? [:] }
}
