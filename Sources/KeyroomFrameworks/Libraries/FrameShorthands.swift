import KeyroomInterpreter

/// The properties that YYKit, MJRefresh, SwifterSwift and their like add to a view for the parts of its frame.
enum FrameShorthands: Model {
  private static let names: Set = ["y", "top", "bottom", "centerY", "height", "origin", "size"]

  static func write(_ name: String, of holder: Value, to value: Value, in run: ScreenRun) -> Bool {
    guard run.object(holder, ofKind: "UIView") != nil else { return false }
    // Some put a prefix before the name, as in `mj_y`. And whatever is given the keyboard's size may use it.
    if name.split(separator: "_").last.map({ names.contains(String($0)) }) == true
      || (!value.marks.isDisjoint(with: .keyboard) && !name.hasSuffix("ndicatorInsets"))
    {
      run.handOver([holder, value])
    }
    return false
  }
}
