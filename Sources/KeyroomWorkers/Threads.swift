import CKeyroomSystem
import Keyroom

/// The system calls behind ``Workers``.
enum Threads {
  private typealias Body = @Sendable () -> Void

  /// The cores in this thread's affinity mask.
  static var schedulableCores: Int { max(Int(keyroom_schedulable_cores()), 1) }

  /// Runs `body` once on each of `count` new threads, and waits for them. If the system allows fewer, it uses those.
  static func run(count: Int, stackSize: Int, _ body: @Sendable () -> Void) throws(InputError) {
    let result = withoutActuallyEscaping(body) { body in
      var shared: Body = body
      return withUnsafeMutablePointer(to: &shared) { context in
        keyroom_run_on_threads(
          { context in
            context?.assumingMemoryBound(to: Body.self).pointee()
            return nil
          }, context, Int32(count), stackSize)
      }
    }
    guard result == 0 else {
      let reason = String(cString: strerror(-result))
      throw .meaning("No thread with a stack of \(stackSize >> 20) MiB could be started: \(reason).")
    }
  }
}
