import Testing

/// Each row is a method's body and what it returns, world by world.
struct SwiftLibraryTests {
  @Test(arguments: [
    ("return [floor(-1.5), ceil(-1.5), Int(-1.5), round(2.5), abs(-2), min(3, 1, 2)]", "[-2, -1, -1, 3, 2, 1]"),
    ("return [1.2.rounded(.up), 1.8.rounded(.down), 1.5.rounded()]", "[2, 1, 2]"),
    ("return [7 % 3, -7 % 3, 7 % -3, 1 << 0, 6 | 0, 6 & 3, 6 ^ 3, 8 >> 2]", "[1, -1, 1, 1, 6, 2, 5, 2]"),
    ("let half: Int = 7 / 2; return half", "3"),
    ("return [1 % 0, -9223372036854775808 % -1, 1 << 9999999999, Int(0.0 / 0.0), Int(1e308 * 10)]", "[?, 0, 0, ?, ?]"),
    ("return 1.0 / 0.0 - 2.0 / 0.0", "?"),
    (#"return ["a" < "b", "b" <= "a", "a" + "b" == "ab"]"#, "[true, false, true]"),
    (#"let n = 2; return "n\(n)""#, "n2"),
    (#"let x: Any = "a"; return [x is Int, x is String]"#, "[false, true]"),
  ])
  func numbersAndTexts(body: String, expected: String) throws {
    #expect(try Source.swift(body).outcomes == expected)
  }

  @Test(arguments: [
    ("var l = [1]; let m = l; l.append(2); l += [3]; l[0] = 0; return [l, m]", "[[0, 2, 3], [1]]"),
    ("var l = [1]; if a { l.append(2) }; return [l.count, l.last]", "[2, 2] | [1, 1]"),
    ("var l = [1, 3]; l.insert(2, at: 1); return l.reversed()", "[3, 2, 1]"),
    ("return [1, 2, 3].filter { $0 > 1 }.map { $0 * 2 }.reduce(0, +)", "10"),
    ("return [[1, nil].compactMap { $0 }, [[1], [2]].flatMap { $0 }]", "[[1], [1, 2]]"),
    ("return ([1, 2].contains(2), [1, 2].allSatisfy { $0 > 1 }, [4, 5].firstIndex(of: 5))", "(true, false, 1)"),
    ("return zip([1, 2], [3, 4]).map { $0 * $1 }", "[3, 8]"),
    ("var l = [1, 2, 3]; return [l.removeLast(), l.removeFirst(), l.count]", "[3, 1, 1]"),
    ("var l = [2, 1]; l.sort(); return l[0]", "?"),
    ("var l = [2, 1]; l.sort { $0 < $1 }; return l[0]", "?"),
    ("var l: [Int]? = a ? [1] : nil; l?.append(2); return l", "[1, 2] | nil"),
    ("var l = a ? [1] : []; l.append(2); l[0] = 7; return l", "?"),
  ])
  func lists(body: String, expected: String) throws {
    #expect(try Source.swift(body).outcomes == expected)
  }

  @Test(arguments: [
    (
      #"var d = ["x": 1]; d["y"] = 2; d["x"] = 3; return [d["x"], d["y"], d["z"], d["z", default: 4]]"#,
      "[3, 2, nil, 4]"
    ),
    (#"var d = ["x": 1, "y": 2]; d["x"] = nil; return [d.count, d.keys]"#, "[1, [y]]"),
    (#"var s = 0; for (_, v) in ["x": 1, "y": 2] { s += v }; return s"#, "3"),
    (#"var d = ["x": 1]; if a { d["x"] = 2 }; return d["x"]"#, "2 | 1"),
    (#"var d = ["x": 1]; d.removeValue(forKey: "x"); return d["x"]"#, "nil"),
    (#"var d = ["x": 1]; d.removeAll(); d["y"] = 2; return [d["x"], d["y"]]"#, "[nil, 2]"),
  ])
  func dictionaries(body: String, expected: String) throws {
    #expect(try Source.swift(body).outcomes == expected)
  }
}
