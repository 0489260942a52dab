import Keyroom
import KeyroomReports
import KeyroomRequests

extension Operation {
  package static var navigation: Operation {
    Operation(formats: [.json], parameters: ["device", "orientation", "scene"]) { call throws(InputError) in
      try RequestDocument.read(call.body, parameters: call.parameters.requestMembers(), limits: call.limits) {
        document throws(InputError) in
        let (layout, options) = try document.navigationRequest()
        let fields = try document.accept(
          Result { () throws(InputError) in try layout.navigation(options: options, limits: call.limits) })
        return try NavigationJSON.write(fields, warnings: call.warnings + document.warnings, limits: call.limits)
      }
    }
  }
}
