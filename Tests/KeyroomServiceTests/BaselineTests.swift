import TestSupport
import Testing

/// Baselines lose nothing and hide nothing.
@Suite struct BaselineTests {
  private let shell: Shell

  init() throws {
    shell = try Shell()
    _ = try shell.run("mkdir -p App/Admin; cp examples/Login.storyboard App")
  }

  /// Runs a script in which `audit` and `check` print their exit codes and nothing else.
  private func codes(_ script: String) throws -> String {
    try shell.run(
      """
      audit() {
        keyroom audit --strategy none --orientations portrait --devices iphone-se-3,iphone-se-1 "$@" >/dev/null
        printf $?
      }
      check() { keyroom check --devices iphone-se-3 "$@" >/dev/null; printf $?; }
      \(script)
      """
    ).output
  }

  @Test func aFileOfTheSameNameInAnotherFolderIsNew() throws {
    let script = """
      cd App; audit . --write-baseline known.json; audit . --baseline known.json
      cp Login.storyboard Admin; audit . --baseline known.json; audit Admin --baseline known.json
      """
    #expect(try codes(script) == "0011")
  }

  @Test func aCheckoutCanMoveAndBeAuditedFromAnywhere() throws {
    let script = """
      audit "$PWD/App" --write-baseline App/known.json; mv App Moved; ln -s Moved Link
      audit Moved --baseline Moved/known.json; audit Link --baseline Moved/known.json
      cd Moved/Admin; audit .. --baseline ../known.json
      """
    #expect(try codes(script) == "0000")
  }

  @Test func aSceneIsKnownByItsIdAndNotItsName() throws {
    let script = """
      audit App --write-baseline known.json
      sed s/LoginViewController/Renamed/ examples/Login.storyboard > App/Login.storyboard; audit App --baseline known.json
      sed s/Lgn-vc-001/Oth-vc-001/ examples/Login.storyboard > App/Login.storyboard; audit App --baseline known.json
      """
    #expect(try codes(script) == "001")
  }

  @Test func aRunThatIsNotWholeOrAWriteThatFailsLeavesTheFileAsItWas() throws {
    let script = """
      cp App/Login.storyboard App/Admin; audit App --write-baseline known.json; cp known.json before.json
      (trap '' XFSZ; ulimit -f 0; audit App/Admin --write-baseline known.json 2>/dev/null) | cat
      echo '<' > App/Admin/Login.storyboard; audit App --write-baseline known.json
      cmp known.json before.json && printf same
      """
    #expect(try codes(script) == "022same")
  }

  @Test func theEntriesOfASkippedDumpAreKept() throws {
    let script = """
      cp examples/dumps/login.appium.xml App/dump.xml; audit App --write-baseline known.json
      head -c 900 examples/dumps/login.appium.xml > App/dump.xml; audit App --write-baseline known.json
      cp examples/dumps/login.appium.xml App/dump.xml; audit App --baseline known.json; audit App/dump.xml
      """
    #expect(try codes(script) == "0001")
  }

  /// The first release wrote the fixture, in the folder that holds the storyboard.
  @Test func aBaselineOfVersion1AcceptsAllThatItDidAndNoOtherFile() throws {
    let fixture = ProjectFiles.root.appendingPathComponent("Tests/Fixtures/baselines/version-1.json").path
    let script = """
      cp '\(fixture)' App/known.json; cp App/known.json elsewhere.json
      audit App --baseline App/known.json --fail-on adjustable; audit "$PWD/App" --baseline elsewhere.json
      cp App/Login.storyboard App/Admin
      audit App --baseline App/known.json; audit App --baseline elsewhere.json; audit App/Admin --baseline App/known.json
      """
    #expect(try codes(script) == "00111")
  }

  @Test func aChecksBaselineAcceptsWhatWasThereOnTheScreensThatItWasOn() throws {
    let script = """
      check examples/ExampleApp; check examples/ExampleApp --write-baseline examples/known.json
      mv examples moved; cd moved/ExampleApp; check --baseline ../known.json --fail-on warning
      check --baseline ../known.json --devices iphone-15-pro; audit . --baseline ../known.json
      """
    #expect(try codes(script) == "10012")
  }

  @Test(arguments: ["audit", "check"]) func nothingButTheCommandsOwnBaselineIsReplaced(command: String) throws {
    let script = """
      mkdir own; cd own; cp ../App/Login.storyboard .; echo 'class A {}' > A.swift; echo '{"version": 1}' > .keyroom.json
      : > empty.json; ln -s gone.json link.json; mkdir folder; cd ..
      \(command == "audit" ? "check" : "audit") App --write-baseline own/other.json; cp -a own before
      for name in Login.storyboard A.swift .keyroom.json empty.json link.json folder other.json; do
        \(command) App --write-baseline own/$name
      done
      diff -r --no-dereference own before && printf same
      """
    #expect(try codes(script) == "02222222same")
  }

  @Test(arguments: ["audit", "check"]) func aRunOnSomeFilesKeepsTheEntriesOfTheOthers(command: String) throws {
    let script = """
      cp App/Login.storyboard App/Admin; cp App/Login.storyboard App/Old.storyboard
      \(command) App --write-baseline known.json; cp known.json before.json
      \(command) App/Admin --write-baseline known.json; \(command) App/Login.storyboard --write-baseline known.json
      \(command) App --exclude Admin --write-baseline known.json; cmp known.json before.json && printf same
      rm App/Old.storyboard; \(command) App/Admin --write-baseline known.json; grep -q Old known.json && printf kept
      \(command) App --write-baseline known.json; grep -q Old known.json || printf dropped
      """
    #expect(try codes(script) == "0000same0kept0dropped")
  }

  @Test(arguments: ["audit", "check"]) func aDashIsStandardOutput(command: String) throws {
    let script = """
      keyroom \(command) App --devices iphone-se-3 --write-baseline - > printed.json; printf $?
      keyroom \(command) App --devices iphone-se-3 --write-baseline known.json > /dev/null
      cmp printed.json known.json && test ! -e ./- && printf same
      """
    #expect(try codes(script) == "0same")
  }

  @Test(arguments: ["{}", #"{"rules": {"button-covered": "note", "unhandled": "note"}}"#])
  func raisingASeverityVoidsNothing(before: String) throws {
    let script = """
      cd examples/ExampleApp; echo '\(before)' > .keyroom.json; check --write-baseline known.json
      keyroom rules --format json | jq '{rules: (.rules | map({(.id): "error"}) | add)}' > .keyroom.json
      check --baseline known.json; check
      """
    #expect(try codes(script) == "001")
  }
}
