#if canImport(UIKit)
  import Keyroom
  import UIKit

  /// The ways to move between a screen's fields and to leave them, as its options ask.
  @MainActor
  final class FieldHelpers {
    private static let returnAction = UIAction.Identifier("Keyroom.returnMovesOn")

    private weak var host: UIViewController?
    private let settings: RoomSettings
    private let names = ViewNames()
    private let tap: OutsideTap?
    /// How to take off what each field was given.
    private var removals: [String: [@MainActor () -> Void]] = [:]

    init(host: UIViewController, settings: RoomSettings) {
      self.host = host
      self.settings = settings
      tap = settings.options.tapOutsideDismisses ? OutsideTap(in: host.view, settings: settings) : nil
    }

    func remove() {
      tap?.remove()
      for removal in removals.values.joined() { removal() }
      removals = [:]
    }

    /// Called as editing begins, since a field's neighbours can have changed.
    func equip(_ view: UIView) {
      let options = settings.options
      guard options.returnMovesOn || options.addsNumberPadBar, let field = view as? UITextField,
        !settings.excludes(field), let place = place(of: field)
      else { return }
      for removal in removals[place.view] ?? [] { removal() }

      var added: [@MainActor () -> Void] = []
      if options.returnMovesOn { added.append(addReturnAction(to: field, key: place.returnKey)) }
      // An iPad's number keys have Return, and a key that hides them.
      let needsBar = place.needsToolbar && field.traitCollection.userInterfaceIdiom == .phone
      if options.addsNumberPadBar && needsBar && field.keyboardAccessory == nil {
        added.append(addBar(to: field, at: place))
      }
      removals[place.view] = added
      if !added.isEmpty { field.reloadInputViews() }
    }

    /// The field's delegate is not touched, so one that returns `false` from `textFieldShouldReturn` keeps Return.
    private func addReturnAction(to field: UITextField, key: FieldNavigation.ReturnKey) -> @MainActor () -> Void {
      field.addAction(move(from: field, to: \.next, identifier: Self.returnAction), for: .editingDidEndOnExit)
      let namesKey = field.returnKeyType == .default
      if namesKey { field.returnKeyType = key == .next ? .next : .done }
      return { [weak field] in
        field?.removeAction(identifiedBy: Self.returnAction, for: .editingDidEndOnExit)
        if namesKey { field?.returnKeyType = .default }
      }
    }

    private func addBar(to field: UITextField, at place: FieldNavigation) -> @MainActor () -> Void {
      let previous = UIBarButtonItem(primaryAction: move(from: field, to: \.previous, symbol: "chevron.up"))
      let next = UIBarButtonItem(primaryAction: move(from: field, to: \.next, symbol: "chevron.down"))
      let done = UIBarButtonItem(systemItem: .done, primaryAction: move(from: field, to: nil))
      previous.isEnabled = place.previous != nil
      next.isEnabled = place.next != nil

      let bar = UIToolbar(frame: field.window?.bounds ?? .zero)
      bar.items = [previous, next, UIBarButtonItem.flexibleSpace(), done]
      bar.sizeToFit()
      field.setKeyboardAccessory(bar)
      return { [weak field, weak bar] in
        if field?.keyboardAccessory === bar { field?.setKeyboardAccessory(nil) }
      }
    }

    /// An action that goes to a neighbour, or ends editing if there is none.
    private func move(
      from field: UITextField, to neighbour: KeyPath<FieldNavigation, String?>?, symbol: String? = nil,
      identifier: UIAction.Identifier? = nil
    ) -> UIAction {
      UIAction(image: symbol.flatMap { UIImage(systemName: $0) }, identifier: identifier) { [weak self, weak field] _ in
        guard let self, let field else { return }
        if let neighbour, let id = self.place(of: field)?[keyPath: neighbour], let next = self.names[id] {
          next.becomeFirstResponder()
        } else {
          field.resignFirstResponder()
        }
      }
    }

    private func place(of field: UIView) -> FieldNavigation? {
      guard let host, !host.laysOutItsOwnFields, field.isDescendant(of: host.view),
        let reader = LayoutReader(host, names: names, ledger: Ledger())
      else { return nil }
      var order = NavigationOptions()
      if field.traitCollection.layoutDirection == .rightToLeft { order.direction = .rightToLeft }
      let id = names.id(of: field)
      return try? reader.layout().navigation(options: order).first { $0.view == id }
    }
  }
#endif
