import Keyroom
import KeyroomLayout
import StoryboardSupport
import TestSupport
import Testing

/// The screen is an iPhone SE, 667 points tall.
@Suite struct FollowerTests {
  private typealias S = Storyboards
  private typealias Follower = BottomConstraint.Follower

  private func constraint(_ rules: [String]) throws -> BottomConstraint {
    let outlet = "<connections><outlet property='gap' destination='gap'/></connections>"
    let bar = ["bar.height = 50", "root.bottom = bar.bottom #gap"]
    return try #require(S.layOut([S.view("a"), S.view("bar")], bar + rules, extra: outlet)["bar"]?.bottomConstraint)
  }

  @Test func aPinnedViewShrinksAndAChainedOneMoves() throws {
    #expect(
      try constraint(["a.top = root.top", "bar.top = a.bottom"]).followers == [Follower(view: "a", top: 0, bottom: 1)])
    #expect(
      try constraint(["a.height = 40", "bar.top = a.bottom"]).followers == [Follower(view: "a", top: 1, bottom: 1)])
    #expect(try constraint(["a.height = 40", "a.top = root.top"]).followers == [])
  }

  /// The bar's top is at 617, and the view's bottom at 540.
  @Test func aViewThatIsKeptAboveFollowsOnceItIsReached() throws {
    let found = try constraint(["a.height = 40", "a.top = root.top +500 @750", "bar.top >= a.bottom +7"])
    #expect(found.followers == [Follower(view: "a", top: 1, bottom: 1, after: 70)] && found.maxGrowth == nil)
  }

  @Test func theGapGrowsNoFurtherThanTheOtherConstraintsAllow() throws {
    #expect(try constraint(["a.top = root.top", "a.height >= 300", "bar.top = a.bottom"]).maxGrowth == 317)
  }

  /// The solver is the oracle: it lays each scene out again with the constants that the engine chose.
  @Test(.enabled(if: RealSamples.arePresent, "\(RealSamples.skipReason)"))
  func theEngineMovesEveryViewWhereTheSolverPutsIt() throws {
    var compared = 0
    for path in S.ownFiles + S.realFiles {
      for case let scene as any ResizableScene in try S.scenes(ProjectFiles.text(path)) {
        for orientation in Orientation.allCases {
          compared += try compare(scene, on: #require(Device.named("iphone-15-pro")).screen(in: orientation), in: path)
        }
      }
    }
    #expect(compared >= 2)
  }

  private func compare(_ scene: any ResizableScene, on screen: DeviceScreen, in path: String) throws -> Int {
    let resting = try scene.resized(to: screen)
    let tree = try ViewTree(resting.layout, limits: InputLimits())
    let keys = Rect(x: 0, y: screen.size.height * 0.6, width: screen.size.width, height: screen.size.height * 0.4)
    var warnings: [Warning] = []
    let keyboard = try KeyboardNotification(name: .willShow, frameEnd: keys)
      .placement(in: tree, options: AdjustOptions(), warnings: &warnings)
    var compared = 0
    for outlet in scene.outline.constraints {
      let held = [outlet.firstView, outlet.secondView].compactMap { $0.flatMap(tree.index) }.max()
      guard let held, let constraint = tree.nodes[held].constraint, constraint.constant == outlet.constant
      else { continue }
      // The outlet may be to another of the view's constraints.
      var nudge = SceneChanges()
      nudge.edits = [.offsetConstant(outlet.id, constraint.isNegated ? -5 : 5)]
      let nudged = try scene.resized(to: screen, changes: nudge)[tree.nodes[held].id]?.bottomConstraint
      guard let nudged, nudged.constant != constraint.constant else { continue }
      var options = AdjustOptions()
      options.target = tree.nodes[held].id
      var adjusted = AdjustedScreen(tree, keyboard: keyboard, options: options)
      adjusted.apply(.constraint)
      var changes = SceneChanges()
      let constant = try #require(Adjustment(of: held, in: adjusted.tree, by: .constraint).constant)
      changes.edits = [.constant(outlet.id, constant)]
      let solved = try ViewTree(scene.resized(to: screen, changes: changes).layout, limits: InputLimits())
      for view in tree.nodes.indices where !tree.nodes[view].isHidden {
        let (moved, expected) = (adjusted.tree.nodes[view].frame, solved.nodes[view].frame)
        #expect(
          abs(moved.y - expected.y) <= 1 && abs(moved.height - expected.height) <= 1,
          "\(path) \(scene.name) \(tree.nodes[view].id) \(screen.orientation) \(moved) \(expected)")
      }
      compared += 1
    }
    return compared
  }
}
