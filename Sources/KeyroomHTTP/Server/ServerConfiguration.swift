import KeyroomWorkers

/// Where a server listens and what it puts up with. Sizes are in bytes.
package struct ServerConfiguration: Sendable {
  /// An IPv4 address, an IPv6 address or `localhost`. `::` takes IPv4 clients too.
  package var host = "127.0.0.1"
  /// 0 picks a free port.
  package var port = 8080
  /// The number of event loops.
  package var threads = ServerConfiguration.defaultThreads
  package var poller = PollerKind.available[0]
  /// The origins whose pages may call the server, such as `https://example.com`, or `*` for any. None turns CORS off.
  package var corsOrigins: [String] = []
  /// Nil turns the access log off.
  package var accessLog: AccessLogSink?
  /// How long a shutdown waits for the requests in flight.
  package var shutdownGrace = Duration.seconds(7)

  package var maxRequestLine = 8 << 10
  /// The request line and the header fields together. It also bounds a body's chunk extensions, and its trailers.
  package var maxHead = 16 << 10
  package var maxHeaderFields = 100
  package var maxBody = 16 << 20
  /// All the large bodies, and large unsent answers, held at once.
  package var maxBuffered = 256 << 20
  /// The requests that may run at once past about 50 ms of work. Each may take its whole budget's memory.
  package var maxLargeJobs = 1
  /// From a request's first byte to the end of its head.
  package var headTimeout = Duration.seconds(10)
  /// From the end of the head to the end of the body.
  package var bodyTimeout = Duration.seconds(30)
  /// From the last answer, or from connecting, to the next request's first byte.
  package var idleTimeout = Duration.seconds(75)
  /// For the client to take an answer that did not fit in the socket's buffer.
  package var writeTimeout = Duration.seconds(30)
  /// Lowered to what the limit on open files allows.
  package var maxConnections = 10_000

  package init() {}

  private static let defaultThreads = min(availableCores(), maxThreads)
  static var maxThreads: Int { 1024 }
}

/// The limits of a configuration as plain numbers, which cost nothing to pass around.
struct Limits {
  let maxRequestLine, maxHead, maxHeaderFields, maxBody, maxBuffered: Int
  let headTimeout, bodyTimeout, idleTimeout, writeTimeout: Interval

  init(_ configuration: ServerConfiguration) {
    maxRequestLine = max(configuration.maxRequestLine, 0)
    maxHead = max(configuration.maxHead, 0)
    maxHeaderFields = max(configuration.maxHeaderFields, 0)
    maxBody = max(configuration.maxBody, 0)
    maxBuffered = max(configuration.maxBuffered, 0)
    headTimeout = Interval(configuration.headTimeout)
    bodyTimeout = Interval(configuration.bodyTimeout)
    idleTimeout = Interval(configuration.idleTimeout)
    writeTimeout = Interval(configuration.writeTimeout)
  }
}
