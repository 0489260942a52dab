import Keyroom

/// An element of a capture, by its place in ``Capture/elements``.
package typealias ElementIndex = Int

extension Capture {
  /// The elements around one, innermost first.
  package func ancestors(of element: ElementIndex) -> some Sequence<ElementIndex> {
    sequence(first: element) { elements[$0].parent }.dropFirst()
  }

  /// What a report calls an element. It never holds typed text.
  package func name(of element: ElementIndex) -> String? { elements[element].id ?? elements[element].identifier }

  /// The one element that `name` fits, or `nil` if there is none.
  package func element(named name: String, isFocus: Bool = false) throws(InputError) -> ElementIndex? {
    let views = elements.map {
      NameSearch.View(
        identifier: $0.identifier, texts: $0.texts, id: $0.id, type: $0.type, frame: $0.frame, parent: $0.parent,
        isHidden: $0.place == .hidden)
    }
    let found = NameSearch(among: views).matches(for: name, prefersFields: isFocus)
    guard found.count > 1 else { return isFocus ? found.first.map(field) : found.first }
    let ambiguity = NameSearch.ambiguity(of: name, fitting: found) { index in
      let element = elements[index]
      return
        "\(quoted(self.name(of: index) ?? name)) (\(element.type.rawValue), y \(element.frame.y.readable), line \(element.line))"
    }
    throw .meaning(ambiguity, line: elements[found[0]].line)
  }

  /// React Native's testID is often on the view around the field.
  private func field(in named: ElementIndex) -> ElementIndex {
    let fields = elements[(named + 1)...].prefix { $0.parent ?? -1 >= named }.indices.filter {
      elements[$0].type.isField
    }
    return !elements[named].type.isField && fields.count == 1 ? fields[0] : named
  }

  /// The units of work that it takes to find one element, and to look at what lies around it.
  package var searchWork: Int {
    var depths: [Int] = []
    for element in elements { depths.append(element.parent.map { depths[$0] + 1 } ?? 0) }
    return (elements.count + depths.reduce(0, +) / Self.ancestorsPerView) * NameSearch.workPerView
  }

  /// A sentence that says which names there are, controls first.
  package func namesSentence(like name: String? = nil, fieldsOnly: Bool = false) -> String {
    let listed = elements.filter { $0.place != .hidden && (!fieldsOnly || $0.type.isField) }
    let others = listed.filter { !$0.type.isControl && ($0.identifier != nil || !$0.texts.isEmpty) }
    let names = (listed.filter(\.type.isControl) + others).compactMap(\.id)
    guard !names.isEmpty else { return fieldsOnly ? "It lists no text field." : "It lists no view with a name." }
    let suggestion = name.map { Suggestion.sentence(for: $0, among: names.prefix(Self.mostCompared)) } ?? ""
    let list = firstFew(of: names, describe: quoted)
    return "Its \(fieldsOnly ? "fields" : "views") are \(list).\(suggestion)"
  }

  private static var ancestorsPerView: Int { 8 }
  private static var mostCompared: Int { 200 }
}
