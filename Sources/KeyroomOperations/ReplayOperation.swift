import Keyroom
import KeyroomReports
import KeyroomRequests

extension Operation {
  package static var replay: Operation {
    Operation(formats: [.json, .svg], parameters: ["strategy", "screenOnly"] + screenParameters) {
      call throws(InputError) in
      let strategy: Strategy? = try call.parameters.word("strategy")
      return try RequestDocument.read(
        call.body, strategy: strategy, parameters: call.parameters.requestMembers(), limits: call.limits
      ) {
        document throws(InputError) in
        let request = try document.replayRequest()
        let warnings = call.warnings + document.warnings
        if call.format == .json {
          let steps = try document.accept(request.run(into: [], limits: call.limits) { $0.append($1.step) })
          return try ReplayJSON.write(steps, warnings: warnings, limits: call.limits)
        }
        let strip = try document.accept(
          request.run(into: FilmStrip(), limits: call.limits) { $0.add($1.event, $1.step, $1.transition) })
        guard try call.parameters.isSet("screenOnly") else {
          return try strip.picture(warnings: warnings, within: call.limits).bytes(within: call.limits)
        }
        guard let last = strip.lastTransition else {
          throw .meaning("There is no event, so there is no last screen to draw.", pointer: "/events")
        }
        return try ScreenPicture.picture(of: last, within: call.limits).bytes(within: call.limits)
      }
    }
  }
}

extension ReplayRequest {
  typealias Moment = (event: ReplayEvent, step: ReplayStep, transition: Transition)

  /// After this many faults, later ones are likely to follow from them.
  private static var mostFaults: Int { 10 }

  /// Replays the events. Only what `keep` takes of each moment stays in memory.
  func run<Kept>(into empty: Kept, limits: InputLimits, keep: (inout Kept, Moment) -> Void) -> Result<Kept, InputError>
  {
    Result { () throws(InputError) in
      var replay = try Replay(
        layout: layout, strategy: strategy, options: options.adjust, navigation: options.navigation, limits: limits)
      var (kept, faults) = (empty, [InputError.Fault]())
      for located in events where faults.count < Self.mostFaults {
        do throws(InputError) {
          let (step, transition) = try replay.advance(located.event)
          keep(&kept, (located.event, step, transition))
        } catch {
          faults += error.faults.map(located.place)
        }
        guard limits.budget?.isExhausted != true else { throw .meaning(limits.tooMuchWork, pointer: "/events") }
      }
      guard faults.isEmpty else { throw InputError(.meaning, faults: faults) }
      return kept
    }
  }
}
