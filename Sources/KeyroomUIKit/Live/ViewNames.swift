#if canImport(UIKit)
  import UIKit

  /// Gives each view an id that stays the same from one reading to the next.
  @MainActor
  final class ViewNames {
    private var ids: [ObjectIdentifier: String] = [:]
    private var views: [String: Weak<UIView>] = [:]

    /// Well within the engine's limit. A generic class's name can be very long.
    private static var longestID: Int { 200 }

    subscript(id: String) -> UIView? { views[id]?.object }

    /// Its accessibility identifier if no other view has taken that, else its class and a number.
    func id(of view: UIView) -> String {
      // A new view can have the address of one that was freed.
      if let id = ids[ObjectIdentifier(view)], self[id] === view { return id }
      var id = view.accessibilityIdentifier ?? ""
      if id.isEmpty || id.utf8.count > Self.longestID {
        id = "\("\(type(of: view))".prefix(Self.longestID))#\(views.count)"
      }
      while views[id] != nil { id += "#\(views.count)" }
      ids[ObjectIdentifier(view)] = id
      views[id] = Weak(view)
      return id
    }
  }
#endif
