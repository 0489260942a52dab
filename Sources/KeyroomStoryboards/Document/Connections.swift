import KeyroomLayout
import KeyroomText

/// What an object's `connections` say that it sets off.
extension XMLElement {
  /// Its actions, and the segues that it triggers. A container's own segues are not triggered by the user.
  var triggers: [SceneOutline.Trigger] {
    list("connections").compactMap { connection in
      switch (connection.name, connection["kind"]) {
      case ("action", _):
        connection["selector"].map {
          .init(.action($0), event: connection["eventType"], target: connection["destination"])
        }
      case ("segue", "unwind"): .init(.unwindSegue)
      case ("segue", "embed"), ("segue", "relationship"): nil
      case ("segue", _): .init(.segue)
      default: nil
      }
    }
  }

  /// What it is and what it is connected to. `target` tells a scene's views and constraints by their ids.
  func outlined(_ target: (String) -> SceneOutline.Outlet.Target?) -> OutlinedObject {
    var object = OutlinedObject(element: name, line: line)
    object.objectID = self["id"]
    object.customClass = self["customClass"].flatMap { $0.isEmpty ? nil : $0 }
    object.triggers = triggers
    object.title = ViewTemplates.text(of: self)
    object.outlets = list("connections").compactMap { connection in
      guard let name = connection["property"], let destination = connection["destination"] else { return nil }
      return SceneOutline.Outlet(name: name, target: target(destination) ?? .object(destination))
    }
    return object
  }

  /// The bar button items anywhere inside it.
  var barButtons: [OutlinedObject] {
    descendants.filter { $0.name == "barButtonItem" }.map { item in
      let button = item.property("customView")
      var found = item.outlined { _ in nil }
      let title = item["title"] ?? button.flatMap(ViewTemplates.text)
      (found.title, found.hasOwnTitle) = (title ?? item["systemItem"], title != nil)
      found.triggers += button?.triggers ?? []
      found.isInNavigationBar = name == "navigationItem" && item["key"] != "backBarButtonItem"
      return found
    }
  }

  /// The id of the object that one of its properties is connected to.
  func destination(of property: String) -> String? {
    child(named: "connections")?.firstChild { $0["property"] == property }?["destination"]
  }
}
