import Foundation
import KeyroomCheck
import TestSupport
import Testing

/// Published captures with the keyboard up, as they are and with one view moved.
@Suite(.enabled(if: RealSamples.arePresent, "\(RealSamples.skipReason)"))
struct RealCaptureCheckTests {
  struct Sample {
    let path: String
    let field: String
    let button: String
    /// Read off the sample: a y under the keyboard's top bar, and one under its keys.
    let coveredTops: [Int]
  }

  static let samples =
    [
      Sample(
        path: "layouts/xcuitest-swiftui-form-keyboard-up.txt", field: "empty", button: "Show alert",
        coveredTops: [550, 700]),
      Sample(
        path: "layouts/appium-signin-keyboard-up.xml", field: "Email", button: "Sign In", coveredTops: [584, 700]),
    ]
    + [("qwerty", 540), ("hangul", 540), ("emoji", 502)].map {
      Sample(
        path: "captures/idb-line-search-\($0).json", field: "AXSearchField", button: "閉じる", coveredTops: [$1, 700])
    }

  private func text(_ sample: Sample) throws -> String {
    String(decoding: try RealSamples.bytes(sample.path), as: UTF8.self)
  }

  /// The sample with the element that has `name` at another y.
  private func moving(_ name: String, to top: Int, in sample: Sample) throws -> String {
    guard sample.path.hasSuffix(".json") else {
      let lines = try text(sample).split(separator: "\n").map { line in
        guard line.contains("'\(name)'") || line.contains("name=\"\(name)\"") else { return line }
        return line.replacing(/\by="\d+"/, with: "y=\"\(top)\"").replacing(/, [\d.]+\}, \{/, with: ", \(top)}, {")
      }
      return lines.joined(separator: "\n")
    }
    let roots = try JSONSerialization.jsonObject(with: Data(RealSamples.bytes(sample.path))) as? [[String: Any]]
    var application = try #require(roots?.first)
    application["children"] = try #require(application["children"] as? [[String: Any]]).map { child in
      guard child.values.contains(where: { $0 as? String == name }), var frame = child["frame"] as? [String: Any] else {
        return child
      }
      frame["y"] = top
      return child.merging(["frame": frame]) { $1 }
    }
    return String(decoding: try JSONSerialization.data(withJSONObject: [application]), as: UTF8.self)
  }

  @Test(arguments: samples)
  func asItIsItPasses(sample: Sample) throws {
    for keep in [[], [sample.button]] {
      let report = try CheckReport(capture: text(sample), keep: keep)
      #expect(report.diagnostics.isEmpty)
      #expect(report.clearances.count > keep.count && report.clearancePoints.allSatisfy { $0 ?? -1 > 0 })
    }
  }

  @Test(arguments: samples)
  func withAViewMovedUnderTheKeyboardItFails(sample: Sample) throws {
    for top in sample.coveredTops {
      let field = try CheckReport(capture: moving(sample.field, to: top, in: sample))
      #expect(field.captureRules == ["field-covered"], "\(top)")
      let button = try CheckReport(capture: moving(sample.button, to: top, in: sample), keep: [sample.button])
      #expect(button.captureRules == ["kept-view-covered"], "\(top)")
    }
  }
}
