import Keyroom
import KeyroomText

private enum RectKey: String, CaseIterable, SpelledByName {
  case x, y, width, height, origin, size

  static let vocabulary = Vocabulary<Self>(aliases: [("screenX", .x), ("screenY", .y), ("w", .width), ("h", .height)])
}

private enum PointKey: String, CaseIterable, SpelledByName {
  case x, y

  static let vocabulary = Vocabulary<Self>()
}

private enum SizeKey: String, CaseIterable, SpelledByName {
  case width, height, scale

  static let vocabulary = Vocabulary<Self>(aliases: [("w", .width), ("h", .height)])
}

private enum EdgeKey: String, CaseIterable, SpelledByName {
  case top, left, bottom, right

  static let vocabulary = Vocabulary<Self>()
}

// Each shape is an object, an array, or a string as UIKit prints it.

extension RequestReader {
  /// Only a keyboard's frame and a caret may be infinite: iOS gives such rects.
  mutating func rect(_ value: JSONValue, finite: Bool = true) -> Rect? {
    guard let parts = value.isObject ? rectMembers(value, finite: finite) : list(value, as: .rect, finite: finite)
    else {
      return nil
    }
    return Rect(x: parts[0], y: parts[1], width: parts[2], height: parts[3])
  }

  /// With `isPartial`, an axis that is left out is 0.
  mutating func point(_ value: JSONValue, finite: Bool = true, isPartial: Bool = false) -> Point? {
    guard value.isObject else { return list(value, as: .point, finite: finite).map { Point(x: $0[0], y: $0[1]) } }
    var parts = Parts()
    var members = MemberCursor<PointKey>(value)
    while let (key, member) = members.next(&self) { parts.set(key == .x ? 0 : 1, part(member, finite: finite)) }
    return complete(parts, isPartial ? [] : ["x", "y"], at: value).map { Point(x: $0[0], y: $0[1]) }
  }

  mutating func size(_ value: JSONValue, finite: Bool = true) -> (size: Size, scale: Double?)? {
    guard value.isObject else {
      return list(value, as: .size, finite: finite).map { (Size(width: $0[0], height: $0[1]), nil) }
    }
    var parts = Parts()
    var scale: Double?
    var members = MemberCursor<SizeKey>(value)
    while let (key, member) = members.next(&self) {
      if key == .scale {
        scale = number(member)
      } else {
        parts.set(key == .width ? 0 : 1, part(member, finite: finite))
      }
    }
    let numbers = parts.hasFirst(2) ? parts.numbers : complete(parts, ["width", "height"], at: value)
    return numbers.map { (Size(width: $0[0], height: $0[1]), scale) }
  }

  /// An edge that an object leaves out is 0. An array is in UIKit's order: top, left, bottom, right.
  mutating func insets(_ value: JSONValue) -> Insets? {
    guard value.isObject else {
      return list(value, as: .insets, finite: true).map { Insets(top: $0[0], left: $0[1], bottom: $0[2], right: $0[3]) }
    }
    var insets = Insets.zero
    var members = MemberCursor<EdgeKey>(value)
    while let (key, member) = members.next(&self) {
      let length = number(member) ?? 0
      switch key {
      case .top: insets.top = length
      case .left: insets.left = length
      case .bottom: insets.bottom = length
      case .right: insets.right = length
      }
    }
    return insets
  }

  /// A shape's numbers as they are gathered.
  private struct Parts {
    var numbers = SIMD4<Double>()
    var given = 0
    var isFaulty = false

    mutating func set(_ place: Int, _ number: Double?) {
      numbers[place & 3] = number ?? 0
      given |= 1 << (place & 3)
      if number == nil { isFaulty = true }
    }

    func hasFirst(_ count: Int) -> Bool { given == 1 << count - 1 && !isFaulty }
  }

  @inline(__always)
  private mutating func part(_ value: JSONValue, finite: Bool) -> Double? {
    finite ? number(value) : anyNumber(value)
  }

  private mutating func complete(_ parts: Parts, _ names: [String], at object: JSONValue) -> SIMD4<Double>? {
    let missing = names.indices.filter { parts.given & (1 << $0) == 0 }
    for place in missing { report("\(quoted(names[place])) is missing.", at: object, missing: names[place]) }
    return missing.isEmpty && !parts.isFaulty ? parts.numbers : nil
  }

  private mutating func rectMembers(_ object: JSONValue, finite: Bool) -> SIMD4<Double>? {
    var parts = Parts()
    var members = MemberCursor<RectKey>(object)
    while let (key, member) = members.next(&self) {
      switch key {
      case .x: parts.set(0, part(member, finite: finite))
      case .y: parts.set(1, part(member, finite: finite))
      case .width: parts.set(2, part(member, finite: finite))
      case .height: parts.set(3, part(member, finite: finite))
      case .origin: setOrigin(of: &parts, to: member, finite: finite)
      case .size: setSize(of: &parts, to: member, finite: finite)
      }
    }
    return parts.hasFirst(4) ? parts.numbers : complete(parts, ["x", "y", "width", "height"], at: object)
  }

  private mutating func setOrigin(of parts: inout Parts, to value: JSONValue, finite: Bool) {
    let origin = point(value, finite: finite)
    parts.set(0, origin?.x)
    parts.set(1, origin?.y)
  }

  private mutating func setSize(of parts: inout Parts, to value: JSONValue, finite: Bool) {
    let size = size(value, finite: finite)?.size
    parts.set(2, size?.width)
    parts.set(3, size?.height)
  }

  /// Reads the array and string forms.
  @inline(__always)
  private mutating func list(_ value: JSONValue, as shape: GeometryText.Shape, finite: Bool) -> SIMD4<Double>? {
    value.smallNumbers(count: shape.count) ?? anyList(value, as: shape, finite: finite)
  }

  private mutating func anyList(_ value: JSONValue, as shape: GeometryText.Shape, finite: Bool) -> SIMD4<Double>? {
    if value.isString { return printed(value, as: shape, finite: finite) }
    var parts = Parts()
    var elements = value.elements
    let count = elements.count
    if count == shape.count {
      for (place, element) in elements.enumerated() { parts.set(place, part(element, finite: finite)) }
    } else if count == 2, shape == .rect, let origin = elements.next(), let size = elements.next(), origin.number == nil
    {
      setOrigin(of: &parts, to: origin, finite: finite)
      setSize(of: &parts, to: size, finite: finite)
    } else if value.isArray {
      let hint = count > shape.count ? " A decimal comma would split a number in two: write 0.5." : ""
      report("Expected \(shape.example), but the array has \(count) values.\(hint)", at: value)
    } else {
      expected(shape.example, at: value)
    }
    return parts.hasFirst(shape.count) ? parts.numbers : nil
  }

  private mutating func printed(_ value: JSONValue, as shape: GeometryText.Shape, finite: Bool) -> SIMD4<Double>? {
    switch value.withText({ GeometryText.numbers(in: $0, as: shape) }) {
    case .success(let numbers):
      if !finite || numbers.indices.allSatisfy({ numbers[$0].isUsable }) { return numbers }
      expected("finite numbers under a billion", at: value)
    case .failure(.decimalComma):
      report(
        "\(value.summary) seems to have a decimal comma, so its numbers cannot be told apart. Write 0.5.", at: value)
    case .failure(.unreadable):
      expected(shape.example, at: value)
    }
    return nil
  }
}

extension GeometryText.Shape {
  fileprivate var example: String {
    switch self {
    case .rect: "a rect, such as [x, y, width, height]"
    case .point: "a point, such as [x, y]"
    case .size: "a size, such as [width, height]"
    case .insets: "insets, such as {\"top\": 20} or [top, left, bottom, right]"
    }
  }
}
