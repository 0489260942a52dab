// The members of Foundation, Dispatch and Core Graphics that the libraries for apps use.

@_exported import ObjectiveC

public typealias TimeInterval = Double
public typealias CGFloat = Double
public typealias Data = [UInt8]

public struct CGPoint: Equatable, Sendable {
  public var x, y: CGFloat
  public static var zero: CGPoint { fatalError() }
  public init(x: CGFloat, y: CGFloat) { fatalError() }
}

public struct CGSize: Equatable, Sendable {
  public var width, height: CGFloat
  public static var zero: CGSize { fatalError() }
  public init(width: CGFloat, height: CGFloat) { fatalError() }
}

public struct CGRect: Equatable, Sendable {
  public var origin: CGPoint
  public var size: CGSize
  public var width: CGFloat { size.width }
  public var height: CGFloat { size.height }
  public var maxY: CGFloat { origin.y + height }
  public static var zero: CGRect { fatalError() }
  public init(origin: CGPoint, size: CGSize) { fatalError() }
  public init(x: CGFloat, y: CGFloat, width: CGFloat, height: CGFloat) { fatalError() }
}

public struct Notification {
  public struct Name: Hashable, Sendable {
    public let rawValue: String
    public init(_ rawValue: String) { fatalError() }
  }

  public var name: Name
  public var object: Any?
  public var userInfo: [AnyHashable: Any]?
}

public final class NotificationCenter: Sendable {
  public static var `default`: NotificationCenter { fatalError() }
  public func removeObserver(_ observer: Any) {}
  public func addObserver(
    forName name: Notification.Name?, object: Any?, queue: OperationQueue?,
    using block: @escaping @Sendable (Notification) -> Void
  ) -> any NSObjectProtocol { fatalError() }
}

public final class NSNumber: NSValue {
  public var doubleValue: Double { fatalError() }
  public var intValue: Int { fatalError() }
  public var boolValue: Bool { fatalError() }
}

public enum JSONSerialization {
  public enum WritingOption { case sortedKeys }

  public static func isValidJSONObject(_ object: Any) -> Bool { fatalError() }
  public static func data(withJSONObject object: Any, options: [WritingOption]) throws -> Data { fatalError() }
}

public final class DispatchQueue {
  public static var main: DispatchQueue { fatalError() }
  public static func getSpecific<Value>(key: DispatchSpecificKey<Value>) -> Value? { fatalError() }
  public func setSpecific<Value>(key: DispatchSpecificKey<Value>, value: Value?) {}
  public func async(execute work: @escaping @MainActor @Sendable () -> Void) {}
}

public final class DispatchSpecificKey<Value>: Sendable {
  public init() {}
}

public enum Thread {
  public static var isMainThread: Bool { fatalError() }
}

public class NSValue: NSObject {}
public final class NSNull: NSObject {}
public final class NSCoder {}
public final class Bundle {}
public final class OperationQueue {}

// With these, an array and a string can be in an `@objc` signature.

public final class NSArray: NSObject {}
public final class NSString: NSObject {}

extension Array: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSArray { fatalError() }
  public static func _forceBridgeFromObjectiveC(_ source: NSArray, result: inout Self?) {}
  public static func _conditionallyBridgeFromObjectiveC(_ source: NSArray, result: inout Self?) -> Bool { fatalError() }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSArray?) -> Self { fatalError() }
}

extension String: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSString { fatalError() }
  public static func _forceBridgeFromObjectiveC(_ source: NSString, result: inout Self?) {}
  public static func _conditionallyBridgeFromObjectiveC(_ source: NSString, result: inout Self?) -> Bool {
    fatalError()
  }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSString?) -> Self { fatalError() }
}
