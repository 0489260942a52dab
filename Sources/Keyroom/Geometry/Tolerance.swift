/// Half a point. UIKit rounds frames to pixels, so lengths closer than this are the same length.
package var tolerance: Double { 0.5 }

/// One instruction. The standard one takes four, to prefer `b` when the two are equal.
func max(_ a: Double, _ b: Double) -> Double { b > a ? b : a }

extension Double {
  /// The nearest value in `lower...upper`. If the bounds cross, `lower` wins.
  package func clamped(_ lower: Double, _ upper: Double) -> Double {
    Swift.max(lower, Swift.min(self, upper))
  }

  /// Rounded to a millionth of a point, which clears the noise of floating-point sums. It is never minus zero.
  package var denoised: Double {
    // Most lengths are whole, and rounding is a call into the C library. Adding 2^52 drops any fraction.
    let size = abs(self)
    return (size + 0x1p52) - 0x1p52 == size ? self + 0 : (self * 1e6).rounded() / 1e6 + 0
  }

  package func isClose(to other: Double) -> Bool {
    abs(self - other) <= tolerance
  }
}
