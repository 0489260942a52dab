import Glibc

/// One reader under test. `run` traps when a property fails, which libFuzzer records as a crash.
enum FuzzTarget: String {
  case http, json, log, `import`, picture, source, run, check

  /// One binary serves every target, so that the instrumented modules are linked once.
  static let chosen: FuzzTarget = {
    guard let name = getenv("KEYROOM_FUZZ"), let target = FuzzTarget(rawValue: String(cString: name)) else {
      fatalError("Set KEYROOM_FUZZ to http, json, log, import, picture, source, run or check.")
    }
    return target
  }()

  func run(_ input: [UInt8]) {
    switch self {
    case .http:
      checkEverySplitAgrees(input)
    case .json:
      for route in ["/v1/adjust", "/v1/replay", "/v1/navigation"] { post(input, to: route) }
    case .log:
      post(input, to: "/v1/parse")
    case .import:
      if post(input, to: "/v1/import") == .ok { post(input, to: "/v1/audit?devices=iphone-se-3") }
    case .picture:
      for route in ["/v1/adjust?", "/v1/adjust?screenOnly&", "/v1/replay?", "/v1/audit?devices=iphone-se-3&"] {
        postForXML(input, to: route + "format=svg")
      }
      postForXML(input, to: "/v1/audit?devices=iphone-se-3&format=junit")
    case .source:
      for name in ["Login.swift", "Login.m"] { post(input, to: "/v1/check?name=\(name)") }
      let members = Array("extension LoginViewController {\n".utf8) + input + Array("\n}".utf8)
      post(project(with: members, at: "Members.swift"), to: "/v1/check?devices=iphone-se-3")
    case .run:
      runScreen(input)
    case .check:
      if post(input, to: "/v1/check?devices=iphone-se-3") == .ok {
        post(input, to: "/v1/check?devices=iphone-se-3&format=sarif")
        for format in ["svg", "junit"] { postForXML(input, to: "/v1/check?devices=iphone-se-3&format=\(format)") }
      }
      for name in [
        "App.xcodeproj/project.pbxproj", "App.xcodeproj/project.xcproj", "App.xcworkspace/contents.xcworkspacedata",
        "App.xcconfig", "Info.plist", "Podfile", ".keyroom.json", "Main.storyboard",
      ] {
        post(project(with: input, at: name), to: "/v1/check?devices=iphone-se-3")
      }
    }
  }
}

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
  FuzzTarget.chosen.run(Array(UnsafeBufferPointer(start: start, count: count)))
  return 0
}
