import Keyroom
import KeyroomReports
import KeyroomRequests

extension Operation {
  package static var adjust: Operation {
    Operation(formats: [.json, .svg], parameters: ["strategy", "screenOnly", "keyboardHeight"] + screenParameters) {
      call throws(InputError) in
      guard call.format == .json else { return try picture(ofAdjusting: call).bytes(within: call.limits) }
      let strategy: Strategy? = try call.parameters.word("strategy")
      return try RequestDocument.read(
        call.body, strategy: strategy, parameters: call.parameters.requestMembers(), limits: call.limits
      ) {
        document throws(InputError) in
        let request = try document.adjustRequest()
        var answer = try document.accept(Result { () throws(InputError) in try request.answer() })
        if document.hasWarnings { answer.warnings.insert(contentsOf: document.warnings, at: 0) }
        if !call.warnings.isEmpty { answer.warnings += call.warnings }
        return try answer.json(within: call.limits)
      }
    }
  }

  /// Kept out of line, so that the JSON path has no share in it.
  @inline(never)
  private static func picture(ofAdjusting call: Call) throws(InputError) -> Picture {
    var transition = try Transition(
      adjusting: call.body, parameters: call.parameters, limits: call.limits)
    transition.answer.warnings += call.warnings
    return try call.parameters.isSet("screenOnly")
      ? ScreenPicture.picture(of: transition, within: call.limits)
      : BeforeAndAfter.picture(of: transition, within: call.limits)
  }
}

extension Transition {
  /// The answer to an adjust request, with the screen before and after it.
  package init(adjusting input: UnsafeBufferPointer<UInt8>, parameters: Parameters, limits: InputLimits)
    throws(InputError)
  {
    self = try RequestDocument.read(
      input, strategy: parameters.word("strategy"), parameters: parameters.requestMembers(), limits: limits
    ) { document throws(InputError) in
      let request = try document.adjustRequest()
      var transition = try document.accept(Result { () throws(InputError) in try request.transition() })
      transition.answer.warnings.insert(contentsOf: document.warnings, at: 0)
      return transition
    }
  }
}
