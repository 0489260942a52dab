import Keyroom
import KeyroomText

private enum EventKey: String, CaseIterable, SpelledByName {
  case notification, focus, tap, key, scroll, layout, drag, caret

  static let vocabulary = Vocabulary<Self>()
}

private enum ScrollKey: String, CaseIterable, SpelledByName {
  case view, x, y

  static let vocabulary = Vocabulary<Self>()
}

private enum DragKey: String, CaseIterable, SpelledByName {
  case keyboardTop

  static let vocabulary = Vocabulary<Self>()
}

/// An event, with where the request gave it.
package struct LocatedEvent {
  package let event: ReplayEvent
  /// Its place in the `events` array, if it came from one.
  var index: Int?
  /// Its line in a pasted log, if it came from one.
  var line: Int?
}

extension RequestReader {
  /// Reads an array of events, or one pasted log. A log in the array stands for all its notifications.
  mutating func events(_ value: JSONValue) -> [LocatedEvent] {
    var events: [LocatedEvent] = []
    if value.isString {
      events = loggedEvents(value, index: nil)
    } else if value.isArray {
      for (index, element) in value.elements.enumerated() {
        guard events.count <= limits.events, faults.count < InputLimits.mostFaults, spend(ReadingCost.event) else {
          break
        }
        if element.isString {
          events += loggedEvents(element, index: index)
        } else if let event = event(element) {
          events.append(LocatedEvent(event: event, index: index))
        }
      }
    } else {
      reportShape("Expected an array of events, or a pasted log in a string, but found \(value.summary).", at: value)
    }
    guard events.count > limits.events else { return events }
    let refusal = "There are more than \(limits.events) events\(limits.setting(.events))."
    report(refusal, at: value)
    return []
  }

  private mutating func loggedEvents(_ value: JSONValue, index: Int?) -> [LocatedEvent] {
    (log(value) ?? []).map {
      LocatedEvent(event: .notification(usable($0, inside: value)), index: index, line: $0.line)
    }
  }

  private mutating func event(_ object: JSONValue) -> ReplayEvent? {
    guard isObject(object, "an event, such as {\"focus\": \"password\"}") else { return nil }
    var members = MemberCursor<EventKey>(object)
    let (first, second) = (members.next(&self), members.next(&self))
    guard let (key, value) = first, second == nil else {
      // Here alone a null says something: the focus goes to no view.
      let keys = object.members.map { EventKey.vocabulary.meaning(of: $0.key.string ?? "") }
      if first == nil && keys == [.focus] { return .focus(nil) }
      let names = EventKey.vocabulary.names
      let typo = keys == [nil] ? object.members.map { Suggestion.sentence(for: $0.key.string ?? "", among: names) } : []
      report("An event has exactly one of \(names.joined(separator: ", ")).\(typo.joined())", at: object)
      return nil
    }
    switch key {
    case .notification: return .notification(notification(value))
    case .focus: return text(value).map(ReplayEvent.focus)
    case .tap: return point(value).map(ReplayEvent.tap)
    case .key: return word(value).map(ReplayEvent.key)
    case .scroll: return scroll(value)
    case .layout: return layout(value).map { .layout($0.layout) }
    case .drag: return drag(value)
    case .caret: return rect(value, finite: false).map(ReplayEvent.caret)
    }
  }

  private mutating func drag(_ object: JSONValue) -> ReplayEvent? {
    guard isObject(object, "a drag, such as {\"keyboardTop\": 600}") else { return nil }
    var top: JSONValue?
    var members = MemberCursor<DragKey>(object)
    while let (_, value) = members.next(&self) { top = value }
    if top == nil { report("A drag needs the height of the keyboard's top edge.", at: object, missing: "keyboardTop") }
    return top.flatMap { number($0) }.map { .drag(keyboardTop: $0) }
  }

  private mutating func scroll(_ object: JSONValue) -> ReplayEvent? {
    guard isObject(object, "a scroll, such as {\"view\": \"form\", \"y\": 120}") else { return nil }
    var (view, x, y): (JSONValue?, JSONValue?, JSONValue?)
    var members = MemberCursor<ScrollKey>(object)
    while let (key, value) = members.next(&self) {
      switch key {
      case .view: view = value
      case .x: x = value
      case .y: y = value
      }
    }
    if view == nil { report("A scroll needs the id of its view.", at: object, missing: "view") }
    if x == nil && y == nil { report("A scroll needs the offset that it ends at.", at: object, missing: "y") }
    let offset = (x: x.flatMap { number($0) }, y: y.flatMap { number($0) })
    return view.flatMap { text($0) }.map { .scroll($0, x: offset.x, y: offset.y) }
  }
}
