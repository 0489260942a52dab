// The service's reader needs expat, so these run on Linux only.
#if os(Linux) && DEBUG
  import KeyroomRequests
  import TestSupport
  import Testing
  import UIKit

  @testable import KeyroomUIKit

  extension AdapterTests {
    /// As `/v1/replay` does. A key that the reader does not know would give a warning.
    private func read(_ json: String?) throws -> ReplayRequest {
      let (request, warnings) = try Array(try #require(json).utf8).withUnsafeBufferPointer { bytes in
        try RequestDocument.read(bytes, limits: InputLimits()) { document throws(InputError) in
          (try document.replayRequest(), document.warnings)
        }
      }
      #expect(warnings == [])
      return request
    }

    /// Checks that the recording, once read, gives the steps that the app had.
    private func replayRecording() throws -> (steps: [ReplayStep], events: [ReplayEvent]) {
      let request = try read(KeyboardRoom.recording)
      var served = try Replay(layout: request.layout, strategy: request.strategy, options: request.options.adjust)
      let steps = try request.events.map { try served.apply($0.event) }

      let recording = try #require(KeyboardRoom.lastRecording)
      var live = try Replay(layout: recording.layout, options: recording.options)
      #expect(steps == (try recording.events.map { try live.apply($0) }))
      #expect(request.layout == recording.layout && request.events.map(\.event) == recording.events)
      return (steps, recording.events)
    }

    @Test func aRecordingGivesWhatThePhoneDidAndHoldsNoText() throws {
      let login = LoginScreen(scrolls: true)
      let awkward = "pass \"word\"\n\\ 🔑"
      (login.password.text, login.password.accessibilityIdentifier) = ("hunter2", awkward)
      (login.email.accessibilityIdentifier, login.email.keyboardType, login.email.tag) = (awkward, .URL, 3)
      login.button.isEnabled = false
      login.makeRoomForKeyboard(keeping: [login.button], options: .init(distance: 12))
      let phone = Phone(login)
      defer { phone.putAway() }

      phone.edit(login.password)
      let shown = try #require(try replayRecording().steps.last)
      #expect(shown.focus?.hasPrefix(awkward) == true)
      #expect(shown.answer.adjustments.compactMap(\.contentOffset) == [Point(x: 0, y: 125)])
      #expect(KeyboardRoom.recording?.contains("hunter2") == false)
      phone.hideKeyboard()
      #expect(try replayRecording().steps.last?.answer.keyboard.state == .hidden)
    }

    @Test func aConversationIsRecordedWithItsConstraintScrollsAndDrags() throws {
      let chat = ChatScreen()
      chat.loadViewIfNeeded()
      chat.makeRoomForKeyboard(moving: chat.bottom, options: .init(chat: .always))
      let phone = Phone(chat)
      defer { phone.putAway() }

      phone.edit(chat.composer)
      chat.list.contentOffset.y = 900
      chat.composer.insertText("\n")
      User.drag(chat.list, toWindowY: 500)
      let (steps, events) = try replayRecording()
      #expect(events.contains(.drag(keyboardTop: 500)))
      #expect(steps.contains { $0.answer.adjustments.contains { $0.contentOffset?.y == 900 } })
      #expect(steps.last?.answer.adjustments.compactMap(\.constant) == [-167])
      User.release(chat.list)
    }

    @Test func recordingsOfRandomFormsAreReadBack() throws {
      for seed in 0..<20 {
        let form = RandomForm(seed: seed)
        form.controller.makeRoomForKeyboard()
        let phone = Phone(form.controller)
        for id in form.fields.suffix(2) { phone.edit(try #require(form.views[id])) }
        phone.putAway()
        #expect(try replayRecording().steps.count >= 5)
      }
    }

    @Test func anAccessoryBarAndAnInfiniteFrameAreRecorded() throws {
      var layout = ScreenLayout(screen: Size(width: 375, height: 667), views: [])
      layout.addAccessoryBar(id: "bar", height: 50)
      var recording = Recording(layout: layout, strategy: .auto, options: AdjustOptions())
      recording.append(
        .notification(KeyboardNotification(frameEnd: Rect(x: .infinity, y: .infinity, width: 0, height: 0))))
      let request = try read(recording.json)
      #expect(request.layout == layout)
      #expect(request.events.map(\.event) == [.notification(KeyboardNotification(frameEnd: .zero))])
    }
  }
#endif
