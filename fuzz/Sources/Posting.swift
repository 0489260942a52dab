import Keyroom
import KeyroomCheck
import KeyroomHTTP
import KeyroomService
import KeyroomText

/// Its limits are small, so that short inputs reach them, and a slow input shows work that no limit counts.
private let service = {
  var limits = InputLimits()
  limits.views = 200
  limits.depth = 16
  limits.events = 50
  limits.work = 2_000_000
  return Service(limits: limits, metrics: Metrics())
}()

/// Sends `body` through a route, with no socket. Whatever it holds, the answer must be JSON, and no server error.
@discardableResult
func post(_ body: [UInt8], to target: String) -> Status {
  // Some inputs go through the indenter too.
  let query = body.count.isMultiple(of: 8) ? (target.contains("?") ? "&pretty" : "?pretty") : ""
  var response = Response()
  Request.with(method: .post, target: target + query, body: body) {
    service.respond(to: $0, within: Budget(units: service.mostWork), with: &response)
  }
  guard [200, 400, 422].contains(response.status.code), StrictJSON.accepts(response.body) else {
    fatalError("\(target) answered \(response.status.code) with \(String(decoding: response.body, as: UTF8.self))")
  }
  return response.status
}

/// The same for a picture or a report. If there is one, expat must find it well formed.
func postForXML(_ body: [UInt8], to target: String) {
  var response = Response()
  Request.with(method: .post, target: target, body: body) {
    service.respond(to: $0, within: Budget(units: service.mostWork), with: &response)
  }
  guard response.status == .ok, (try? XMLDocument.parse(response.body)) == nil else { return }
  fatalError("\(target) answered with \(String(decoding: response.body, as: UTF8.self))")
}

/// The body of a check: a login screen whose button is covered, with `text` at `path`.
func project(with text: [UInt8], at path: String) -> [UInt8] {
  var files = LockOut.triggeringExamples[0].files
  files[path] = String(decoding: text, as: UTF8.self)
  return JSONWriter.document { json in
    json.object("files") { json in
      for (path, text) in files {
        json.key(text: path)
        json.write(text)
      }
    }
  }
}
