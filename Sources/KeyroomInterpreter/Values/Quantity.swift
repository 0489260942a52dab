/// A number that only a device can give, such as a view's height. A framework chooses what its parts stand for.
package struct Quantity: Hashable, Sendable {
  package let kind: Int
  package let object: ObjectID?
  /// When it was read.
  package let moment: Int

  package init(kind: Int, object: ObjectID? = nil, moment: Int = 0) {
    self.kind = kind
    self.object = object
    self.moment = moment
  }
}
