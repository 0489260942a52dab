/// The size that a view's content asks for.
package struct IntrinsicSize: Sendable {
  /// A saved length is the content's own unless constraints stretched the view. Then only a range is known.
  package struct Extent: Sendable {
    var least: Double
    var most: Double
    var hugging: Double
    var resistance: Double

    package init(least: Double, most: Double, hugging: Double, resistance: Double) {
      self.least = least
      self.most = most
      self.hugging = hugging
      self.resistance = resistance
    }
  }

  var extents: PerAxis<Extent?>
  /// Text whose height depends on the width that it gets.
  var text: WrappedText?

  package init(extents: PerAxis<Extent?>, text: WrappedText? = nil) {
    self.extents = extents
    self.text = text
  }
}
