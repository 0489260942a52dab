import Foundation
import Keyroom
import TestSupport
import Testing

@Suite struct DeviceFigureTests {
  @Test func turnsTheScreen() throws {
    let screen = try #require(Device.named("iphone-15-pro")).screen(in: .landscape)
    #expect(screen.size == Size(width: 852, height: 393))
    #expect(screen.safeArea == Insets(left: 59, bottom: 21, right: 59))
  }

  @Test(arguments: [
    ("iphone-se-3", "compact compact"), ("iphone-17-pro", "compact compact"), ("iphone-8-plus", "regular compact"),
    ("iphone-11", "regular compact"), ("ipad-mini-6", "regular regular"), ("iphone-duo-cover", "compact compact"),
  ])
  func givesSizeClassesInLandscape(id: String, classes: String) throws {
    let screen = try #require(Device.named(id)).screen(in: .landscape)
    #expect("\(screen.widthClass) \(screen.heightClass)" == classes)
  }

  @Test func aNumberPadHasNoSuggestionBar() throws {
    let device = try #require(Device.named("iphone-8"))
    #expect(device.keyboardHeight(.default, in: .portrait, suggestions: true).value == 260)
    #expect(device.keyboardHeight(.numberPad, in: .portrait, suggestions: true).value == 216)
  }

  @Test(arguments: [
    ("iphone-17", 308.0, false), ("iphone-se-3", 233, false), ("iphone-11-pro", 308, true), ("iphone-x", 291, true),
  ])
  func aNumberPadIsTallerOnAModelThatRunsIOS26(id: String, height: Double, isEstimate: Bool) throws {
    let figure = try #require(Device.named(id)).keyboardHeight(.numberPad, in: .portrait, suggestions: true)
    #expect(figure.value == height && figure.isEstimate == isEstimate)
  }

  /// From Vercantez/openuikit's readings of iOS 26.1 Simulators.
  @Test func hasTheFiguresOfIOS26() throws {
    let landscape = ["iphone-se-3", "iphone-8"].map {
      Device.named($0)?.keyboardHeight(.default, in: .landscape, suggestions: true).value
    }
    #expect(landscape == [206, 200])
    let pad = try #require(Device.named("iPad (A16)"))
    #expect(pad.safeArea(in: .portrait).value == Insets(top: 32, bottom: 25))
    #expect(pad.keyboardHeight(.default, in: .portrait, suggestions: true).value == 337)
  }

  @Test func knowsTheLastSystemOfEachOlderModel() {
    let newest = ["iphone-4s", "iphone-se-1", "iphone-x", "iphone-xr", "iphone-11"].map {
      Device.named($0)?.newestSystem
    }
    #expect(newest == [9, 15, 16, 18, nil])
    #expect(Device.all.count { $0.newestSystem != nil } == 35)
    #expect(Device.representatives.first?.id == "iphone-se-3")
  }

  @Test func marksWhatNoSourceGives() throws {
    let phone = try #require(Device.named("iphone-se-3"))
    #expect(!phone.keyboardHeight(.default, in: .portrait, suggestions: true).isEstimate)
    #expect(phone.keyboardHeight(.decimalPad, in: .portrait, suggestions: false).isEstimate)
    #expect(phone.keyboardHeight(.emailAddress, in: .portrait, suggestions: true).isEstimate)
    #expect(Device.named("ipad-10")?.keyboardHeight(.default, in: .landscape, suggestions: true).isEstimate == true)
    #expect(Device.named("iphone-duo-cover")?.safeArea(in: .landscape).isEstimate == true)
  }

  @Test func everyKeyboardFitsItsScreenAndNamesASource() {
    for device in Device.all {
      for orientation in Orientation.allCases {
        let screen = device.screen(in: orientation)
        for type in KeyboardType.allCases {
          let tall = device.keyboardHeight(type, in: orientation, suggestions: true)
          let short = device.keyboardHeight(type, in: orientation, suggestions: false)
          #expect(150 < short.value && short.value <= tall.value && tall.value < screen.size.height * 0.65)
          #expect(!tall.source.isEmpty && !short.source.isEmpty)
        }
      }
    }
  }

  @Test func eachClassHasOneRepresentative() {
    #expect(Device.representatives.map(\.screenClass).sorted() == Set(Device.all.map(\.screenClass)).sorted())
    #expect(Set(Device.representatives.map(\.id)).isSuperset(of: ["iphone-se-1", "iphone-se-3", "iphone-15-pro"]))
  }

  @Test func findsADeviceByItsScreen() {
    for device in Device.all {
      for orientation in Orientation.allCases {
        let size = device.screen(in: orientation).size
        let match = Device.matching(screen: size)
        #expect(match?.orientation == orientation && match?.device.screen(in: orientation).size == size)
      }
    }
    #expect(Device.matching(screen: Size(width: 375, height: 812))?.device.id == "iphone-x")
    #expect(Device.matching(screen: Size(width: 600, height: 600)) == nil)
    #expect(Device.matching(screen: Size(width: .nan, height: .infinity)) == nil)
  }

  private struct PublishedClass: Decodable {
    let id: String
    let screen: [Double]
    let scale: Double
    let safeAreaPortrait: [String: Double?]
    let safeAreaLandscape: [String: Double?]
    let keyboard: [String: [String: Double?]]
  }

  @Test(.enabled(if: RealSamples.arePresent, "\(RealSamples.skipReason)"))
  func agreesWithThePublishedFigures() throws {
    for row in try JSONDecoder().decode([PublishedClass].self, from: Data(RealSamples.bytes("devices.json"))) {
      let device = try #require(Device.named(row.id))
      let screen = device.screen(in: .portrait)
      #expect([screen.size.width, screen.size.height, screen.scale] == row.screen + [row.scale], "\(row.id)")
      for (orientation, edges) in [(Orientation.portrait, row.safeAreaPortrait), (.landscape, row.safeAreaLandscape)] {
        let known = edges.compactMapValues { $0 }
        // That class's published safe area is from before iPadOS 26.
        if let top = known["top"], let bottom = known["bottom"], row.id != "ipad-820" {
          let insets = Insets(top: top, left: known["left"] ?? 0, bottom: bottom, right: known["right"] ?? 0)
          #expect(device.safeArea(in: orientation).value == insets, "\(row.id)")
        }
        for (key, suggestions) in [("default", true), ("noSuggestions", false)] {
          guard let height = row.keyboard[orientation.rawValue]?[key] ?? nil else { continue }
          let figure = device.keyboardHeight(.default, in: orientation, suggestions: suggestions)
          if figure.value > height {
            // The published figure is from before iOS 26.
            #expect(device.runs(system: 26) && figure.value - height <= 17, "\(row.id)")
          } else {
            #expect(figure.value == height && !figure.isEstimate, "\(row.id)")
          }
        }
      }
    }
  }
}
