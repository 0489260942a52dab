/// Follows `#if`. One branch of each is read, so that brackets still pair: the first that can hold in a release build
/// for an iOS device.
struct CompilationConditions {
  private enum Branch { case taken, awaited, past }

  private var branches: [Branch] = []
  private(set) var isActive = true

  mutating func begin(_ condition: String) {
    branches.append(.past)
    if isActive { choose(condition) }
  }

  mutating func alternative(_ condition: String) {
    guard let last = branches.last else { return }
    if last == .awaited { return choose(condition) }
    branches[branches.count - 1] = .past
    isActive = false
  }

  mutating func end() {
    _ = branches.popLast()
    isActive = branches.last.map { $0 == .taken } ?? true
  }

  private mutating func choose(_ condition: String) {
    let list = TokenList(path: "", language: .swift)
    let isRead = (try? Lexer.read("(\(condition))", into: list)) != nil
    var parser = Parser(list)
    isActive = !isRead || Self.truth(of: parser.expression()) != false
    branches[branches.count - 1] = isActive ? .taken : .awaited
  }

  /// Nil where it turns on a flag of the project's own.
  private static func truth(of condition: Expr) -> Bool? {
    switch condition.kind {
    case .number(let value, _): return value != 0
    case .name(let name): return flags[name]
    case .prefix("!", let inner): return truth(of: inner).map(!)
    case .binary(let symbol, let left, let right) where symbol == "&&" || symbol == "||":
      let (sides, decisive) = ([truth(of: left), truth(of: right)], symbol == "||")
      return sides.contains(decisive) ? decisive : sides.contains(nil) ? nil : !decisive
    case .call(let call):
      guard let argument = call.arguments.first?.value else { return nil }
      switch call.name {
      case "os": return argument.lastName == "iOS"
      case "targetEnvironment": return false
      case "canImport": return ["UIKit": true, "AppKit": false, "Cocoa": false, "WatchKit": false][argument.lastName]
      case "defined": return truth(of: argument)
      case "swift", "compiler": if case .prefix(let symbol, _) = argument.kind { return symbol == ">=" }
      default: break
      }
      return nil
    default: return nil
    }
  }

  private static let flags = [
    "true": true, "false": false, "DEBUG": false, "__cplusplus": false, "TARGET_OS_IPHONE": true, "TARGET_OS_IOS": true,
    "TARGET_OS_OSX": false, "TARGET_OS_TV": false, "TARGET_OS_WATCH": false, "TARGET_OS_VISION": false,
    "TARGET_OS_MACCATALYST": false, "TARGET_OS_SIMULATOR": false, "TARGET_IPHONE_SIMULATOR": false,
  ]
}
