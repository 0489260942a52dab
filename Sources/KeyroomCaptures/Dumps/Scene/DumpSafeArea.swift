import Keyroom
import KeyroomLayout

extension SceneLayout {
  /// No dump gives the safe area. It is that of the device with this screen, grown by the bars at its edges.
  mutating func inferSafeArea(bars: [DumpElement]) {
    let screen = layout.screen
    let size = "\(screen.width.readable) × \(screen.height.readable)"
    var source = "No known device has a \(size) screen, so it counts only the bars. Dump the whole window."
    if let (device, orientation) = Device.matching(screen: screen) {
      layout.device = device.id
      layout.safeArea = device.screen(in: orientation).safeArea
      source = "It is taken from \(device.id), whose screen is \(size), and from the bars."
    }
    let edge = layout.safeArea
    for bar in bars where bar.onScreen.width > screen.width / 2 && bar.onScreen.overlaps(Rect(size: screen)) {
      let frame = bar.onScreen
      if frame.y <= edge.top + Self.largestBarGap, frame.maxY < screen.height / 2 {
        layout.safeArea.top = max(layout.safeArea.top, frame.maxY.snapped)
      } else if frame.maxY >= screen.height - edge.bottom - Self.largestBarGap, frame.y > screen.height / 2,
        !bar.holdsField
      {
        layout.safeArea.bottom = max(layout.safeArea.bottom, (screen.height - frame.y).snapped)
      }
    }
    estimated.append("safeArea")
    warnings.append(Warning(.inferredSafeArea, "The dump has no safe area. \(source)"))
  }

  /// A bar this near to the safe area's edge belongs to it. That leaves room for a status bar that was not guessed.
  private static var largestBarGap: Double { 64 }
}
