import Keyroom
import Testing

@Suite struct PagingTests {
  /// Three pages of 375 × 647, side by side or stacked. Each field is given by its page and its y on that page.
  private func pager(vertical: Bool = false, _ fields: [(id: String, page: Double, y: Double)]) -> LayoutView {
    let step = vertical ? Point(x: 0, y: 647) : Point(x: 375, y: 0)
    let children = fields.map {
      LayoutView($0.id, .textField, rect(40 + step.x * $0.page, $0.y + step.y * $0.page, 295, 44))
    }
    return LayoutView("pager", .scrollView, rect(0, 20, 375, 647), children) {
      $0.scroll.contentSize = Size(width: 375 + 2 * step.x, height: 647 + 2 * step.y)
      $0.scroll.isPagingEnabled = true
    }
  }

  @Test(arguments: [false, true], [0.0, 1, 2])
  func itRestsOnTheFieldsPageAndALiftDoesTheRest(vertical: Bool, page: Double) throws {
    let answer = try ScreenLayout.se(pager(vertical: vertical, [("f", page, 500)]), focus: "f").shown()
    #expect(answer.offset("pager") == (vertical ? Point(x: 0, y: 647 * page) : Point(x: 375 * page, y: 0)))
    // 20 + 544 + 10 − 407.
    #expect(answer.ty("pager") == -167 && answer.sight("f")?.after == .visible)
  }

  @Test func aUsersScrollEndsOnTheNearestPage() throws {
    let layout = ScreenLayout.se(pager([("f", 0, 100)]), focus: "f")
    var replay = try Replay(layout: layout)
    _ = try replay.apply(.notification(layout.show()))
    let ends = try [100.0, 200, 700, 5000].map { try replay.apply(.scroll("pager", x: $0)).answer.offset("pager")?.x }
    #expect(ends == [0, 375, 750, 750])
  }

  @Test func onlyTheLastPageCanBeScrolledOverAnInset() throws {
    let reaches = try [0.0, 2].map { page in
      try ScreenLayout.se(pager(vertical: true, [("f", page, 500)]), focus: "f").shown(.inset).sight("f")?.isReachable
    }
    #expect(reaches == [false, true])
  }

  @Test func fieldsGoPageByPage() throws {
    let layout = ScreenLayout.se(pager([("c", 1, 100), ("b", 0, 160), ("d", 1, 160), ("a", 0, 100), ("e", 2, 40)]))
    #expect(try layout.navigation().map(\.view) == ["a", "b", "c", "d", "e"])
    #expect(try layout.navigation(options: .init(direction: .rightToLeft)).map(\.view) == ["e", "c", "d", "a", "b"])
  }
}
