import Keyroom
import KeyroomSyntax
import Testing

struct TokenTests {
  @Test(arguments: [
    "// class Fake {", "/* /* class Fake { */ } */", #"let a = "class Fake { \" }""#,
    #"let a = "\(f("} class Fake {")) {""#, ##"let a = #"\( " class Fake {"#"##,
    "let a = \"\"\"\n \" class Fake { \\(b) \"\"\n\"\"\"", "let a = /[{\"] class Fake/",
    "let a = #/\n class Fake { \n/#",
    "#if os(macOS)\nclass Fake {\n#elseif false\nclass Fake {\n#endif",
    "#if canImport(UIKit) && !DEBUG\n#else\n#if true\nclass Fake {}\n#endif\n#endif",
  ])
  func swiftTextIsNotCode(text: String) throws {
    let file = try SourceFile(text: "\(text)\nclass Real {}", path: "A.swift")
    #expect(file.types.map(\.name) == ["Real"])
    #expect(!file.mentions("Fake"))
  }

  @Test(arguments: [
    "/* /* @interface Fake */", "char c = '\"'; id s = @\"@interface Fake {\";", "#pragma mark - Fake's {",
    "#if 0\nit's @interface Fake {\n#endif", "#define OPEN(x) \\\n @interface Fake {",
  ])
  func objectiveCTextIsNotCode(text: String) throws {
    let file = try SourceFile(text: "\(text)\n@interface Real\n@end", path: "A.h")
    #expect(file.types.map(\.name) == ["Real"])
    #expect(!file.mentions("Fake"))
  }

  @Test(arguments: ["\n", "\r\n", "\r"])
  func countsLinesHoweverTheyEnd(ending: String) throws {
    let text = ["\u{FEFF}// a", "class\u{A0}A {", "/*", "*/ func f() {}", "}"].joined(separator: ending)
    #expect(try SourceFile(text: text, path: "A.swift").types.first?.methods.first?.place.line == 4)
  }

  @Test(arguments: [
    ("class A {\n<<<<<<< HEAD\n}", 2, "The file holds a merge conflict."),
    ("\nclass A {", 2, "This { is never closed."),
    ("f(\n]", 2, "This ] does not match the ( of line 1."),
    ("}", 1, "This } closes nothing."),
    ("let a = \"b\n\"", 1, "This string is never closed."),
    ("/* a", 1, "This comment is never closed."),
    (String(repeating: "(", count: 101), 1, "Brackets are nested more than 100 deep."),
    (String(repeating: "\"\\(", count: 101), 1, "Strings are nested more than 100 deep."),
    (String(repeating: " ", count: 1001), 1, "The file is larger than 1000 bytes."),
  ])
  func aDamagedFileIsRefusedWithItsLine(text: String, line: Int, message: String) throws {
    var limits = InputLimits()
    limits.source = 1000
    #expect(throws: SourceProblem(place: SourceLine(file: "Bad.swift", line: line), message: message)) {
      try SourceFile(text: text, path: "Bad.swift", limits: limits)
    }
  }

  @Test(
    arguments: [
      "a.", "a + ", "- ", "a = ", "a ? b : ", "a()", "if a {} else ", "(CGFloat)", "if (a) ", "try? ", "a ?? ", "a: ",
      "a as A<", "if case let ", "\\.", "@", "if ", "for (;;) ", "A<",
    ], ["swift", "m"])
  func anEndlessChainIsCutShort(link: String, suffix: String) throws {
    let start = suffix == "m" ? "void" : "func"
    let text = "\(start) f() { \(String(repeating: link, count: 5000))a; }\n\(start) g() {}"
    let file = try SourceFile(text: text, path: "A.\(suffix)")
    #expect(file.functions.map(\.name) == ["f", "g"])
    #expect(try #require(file.functions[0].body).statements.expressions.count <= 2 * text.count)
  }
}
