import Foundation

package enum MainThread {
  /// On Linux the main queue may be served by another thread, so the queue is marked. The key never changes, but Swift
  /// 6.0's Dispatch does not call it `Sendable`.
  private struct Mark: @unchecked Sendable {
    let key = DispatchSpecificKey<Bool>()

    init() { DispatchQueue.main.setSpecific(key: key, value: true) }
  }

  private static let mark = Mark()

  /// UIKit posts on the main thread, inside the keyboard's animation. Work done at once joins that animation.
  package static func run(_ work: @escaping @MainActor @Sendable () -> Void) {
    if Thread.isMainThread || DispatchQueue.getSpecific(key: mark.key) == true {
      MainActor.assumeIsolated(work)
    } else {
      DispatchQueue.main.async(execute: work)
    }
  }
}
