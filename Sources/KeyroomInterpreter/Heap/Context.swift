/// Where code runs: its variables, its type and its file.
package struct Context {
  var variables = Scope()
  var this: Heap.Address?
  /// The type that declares the code.
  var owner: String?
  var file = ""
  var line = 1
  var isSwift = true
  /// Tells one closure from another.
  var capture = 0
}

/// The locals that are in sight, as a tree that branches on the bits of a name's hash.
///
/// A copy shares its nodes, so a closure keeps its scope for nothing, and many locals make none slow to find.
struct Scope {
  private final class Node {
    let name: String
    let address: Heap.Address
    let even: Node?
    let odd: Node?

    init(_ name: String, _ address: Heap.Address, even: Node?, odd: Node?) {
      (self.name, self.address, self.even, self.odd) = (name, address, even, odd)
    }
  }

  private var root: Node?

  subscript(name: String) -> Heap.Address? {
    var (node, bits) = (root, name.hashValue)
    while let next = node, next.name != name { (node, bits) = (bits & 1 == 0 ? next.even : next.odd, bits >> 1) }
    return node?.address
  }

  mutating func declare(_ name: String, at address: Heap.Address) {
    func adding(to node: Node?, bits: Int) -> Node {
      guard let node, node.name != name else { return Node(name, address, even: node?.even, odd: node?.odd) }
      return bits & 1 == 0
        ? Node(node.name, node.address, even: adding(to: node.even, bits: bits >> 1), odd: node.odd)
        : Node(node.name, node.address, even: node.even, odd: adding(to: node.odd, bits: bits >> 1))
    }
    root = adding(to: root, bits: name.hashValue)
  }
}
