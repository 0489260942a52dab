import Synchronization

/// A value that is worked out when a thread first asks for it. The others wait for that one.
struct Once<Value: Sendable>: ~Copyable, Sendable {
  private let stored: Mutex<Value?>

  init(_ known: Value? = nil) { stored = Mutex(known) }

  func value(_ make: () -> Value) -> Value {
    stored.withLock { stored in
      let value = stored ?? make()
      stored = value
      return value
    }
  }
}

/// Answers by key. They are worked out with the lock open, so that no thread waits for another's question.
struct Cache<Key: Hashable & Sendable, Value: Sendable>: ~Copyable, Sendable {
  private let stored = Mutex<[Key: Value]>([:])

  func value(for key: Key, _ make: () -> Value) -> Value {
    if let known = stored.withLock({ $0[key] }) { return known }
    let value = make()
    stored.withLock { $0[key] = value }
    return value
  }
}
