import KeyroomScenes
import KeyroomText

/// What an object's `connections` say that it sets off.
extension XMLElement {
  /// Its actions, and the segues that it triggers. A container's own segues are not triggered by the user.
  var triggers: [SceneOutline.Trigger] {
    list("connections").compactMap { connection in
      switch (connection.name, connection["kind"]) {
      case ("action", _): connection["selector"].map { .init(.action($0), event: connection["eventType"]) }
      case ("segue", "unwind"): .init(.unwindSegue)
      case ("segue", "embed"), ("segue", "relationship"): nil
      case ("segue", _): .init(.segue)
      default: nil
      }
    }
  }

  /// The bar button items anywhere inside it.
  var barButtons: [OutlinedController.BarButton] {
    descendants.filter { $0.name == "barButtonItem" }.map { item in
      let button = item.property("customView")
      var found = OutlinedController.BarButton(
        title: item["title"] ?? button.flatMap(ViewTemplates.text), systemItem: item["systemItem"],
        triggers: item.triggers + (button?.triggers ?? []))
      found.isInNavigationBar = name == "navigationItem" && item["key"] != "backBarButtonItem"
      return found
    }
  }

  /// The id of the object that one of its properties is connected to.
  func destination(of property: String) -> String? {
    child(named: "connections")?.firstChild { $0["property"] == property }?["destination"]
  }
}
