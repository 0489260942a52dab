import CKeyroomSystem

/// The process's own resources.
enum ThisProcess {
  /// Raises the soft limit on open files to the hard one, and returns it.
  static func raiseFileLimit() -> Int { keyroom_raise_file_limit() }

  static func unmapLargeBlocksOnFree() { keyroom_unmap_large_blocks_on_free() }

  static func trimHeap() { keyroom_trim_heap() }

  static func lowerThreadPriority() { keyroom_lower_thread_priority() }

  /// Blocks until everything is written, or the reader has gone.
  static func writeAll(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32) {
    var rest = bytes
    while !rest.isEmpty {
      let count = write(descriptor, rest.baseAddress, rest.count)
      if count > 0 {
        rest = UnsafeRawBufferPointer(rebasing: rest[count...])
      } else if SystemError(code: keyroom_errno()).meansTryAgain {
        _ = Socket(descriptor: descriptor).wait(for: .writing, until: .distantFuture)
      } else {
        return
      }
    }
  }
}
