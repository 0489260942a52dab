import Keyroom
import KeyroomText

extension Answer {
  /// The answer of `POST /v1/adjust`.
  package func json(within limits: InputLimits) throws(InputError) -> [UInt8] {
    try JSONWriter.document(within: limits) { $0.members(of: self) }
  }
}

extension JSONWriter {
  mutating func members(of answer: borrowing Answer) {
    member("strategy", answer.strategy.name)
    let keyboard = answer.keyboard
    object("keyboard") { json in
      json.member("state", keyboard.state.rawValue)
      json.member("frame", keyboard.frame)
      json.member("overlap", keyboard.overlap)
      if keyboard.isEstimated { json.member("estimated", true) }
    }
    member(adjustments: answer.adjustments)
    member(animation: answer.animation)
    objects("visibility", answer.visibility) { json, entry in
      json.member("view", entry.view)
      json.member("before", entry.before.rawValue)
      json.member("after", entry.after.rawValue)
      json.member("reachable", entry.isReachable)
      json.member("frame", entry.frame)
      if let caret = entry.caret { json.member("caret", caret.rawValue) }
    }
    member(warnings: answer.warnings)
  }

  mutating func member(adjustments: [Adjustment]) {
    objects("adjustments", adjustments) { json, adjustment in
      json.member("view", adjustment.view)
      json.member("strategy", adjustment.strategy.name)
      if let insets = adjustment.contentInset { json.member("contentInset", insets) }
      if let insets = adjustment.scrollIndicatorInsets { json.member("scrollIndicatorInsets", insets) }
      if let offset = adjustment.contentOffset { json.member("contentOffset", offset) }
      if let ty = adjustment.translationY { json.member(translationY: ty) }
      if let constant = adjustment.constant { json.member("constant", constant) }
    }
  }

  private mutating func member(translationY: Double) {
    object("transform") { json in
      json.member("a", 1)
      json.member("b", 0)
      json.member("c", 0)
      json.member("d", 1)
      json.member("tx", 0)
      json.member("ty", translationY)
    }
  }

  private mutating func member(animation: KeyboardAnimation) {
    object("animation") { json in
      json.member("duration", animation.duration)
      json.member("curve", animation.curve)
      json.member("options", animation.options)
      guard !animation.samples.isEmpty else { return }
      json.objects("samples", animation.samples) { json, sample in
        json.member("time", sample.time)
        json.member("progress", sample.progress)
        json.member("overlap", sample.overlap)
        json.member(adjustments: sample.adjustments)
      }
    }
  }
}
