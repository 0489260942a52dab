import KeyroomUIKit
import Testing
import UIKit

// What UIKit does by itself, and screens that are out of the ordinary. The keyboard's top is at 407.

extension UIView {
  /// Adds a full-width subview, and returns the constraint that holds it `gap` above `bottom`.
  @discardableResult fileprivate func pin(_ subview: UIView, above bottom: NSLayoutYAxisAnchor, gap: CGFloat = 0)
    -> NSLayoutConstraint
  {
    addSubview(subview)
    subview.translatesAutoresizingMaskIntoConstraints = false
    let constraint = subview.bottomAnchor.constraint(equalTo: bottom, constant: -gap)
    NSLayoutConstraint.activate([
      constraint, subview.heightAnchor.constraint(equalToConstant: 44),
      subview.leftAnchor.constraint(equalTo: safeAreaLayoutGuide.leftAnchor),
      subview.rightAnchor.constraint(equalTo: safeAreaLayoutGuide.rightAnchor),
    ])
    return constraint
  }
}

extension AdapterTests {
  @Test(arguments: [false, true]) func aListControllersNamedConstraintMovesAndItsListIsLeftToUIKit(isTable: Bool) {
    let screen = isTable ? UITableViewController() : Self.collectionController()
    let (bar, field) = (UIView(), UITextField())
    let bottom = screen.view.pin(bar, above: screen.view.safeAreaLayoutGuide.bottomAnchor)
    bar.add(field, y: 0)
    screen.makeRoomForKeyboard(moving: bottom)
    let phone = Phone(screen)
    defer { phone.putAway() }

    phone.edit(field)
    let list = screen.view as? UIScrollView ?? screen.view.subviews.first as? UIScrollView
    #expect(phone.frame(of: bar).maxY == 407 && list?.contentInset == .zero && screen.view.transform == .identity)
    phone.hideKeyboard()
    #expect(bottom.constant == 0)
  }

  private static func collectionController() -> UIViewController {
    #if os(Linux)
      UICollectionViewController()
    #else
      UICollectionViewController(collectionViewLayout: UICollectionViewFlowLayout())
    #endif
  }

  @Test func aBarOnTheNavigationControllersViewMovesToo() {
    let table = UITableViewController()
    let stack = UINavigationController(rootViewController: table)
    let (bar, field) = (UIView(), UITextField())
    table.makeRoomForKeyboard(moving: stack.view.pin(bar, above: stack.view.bottomAnchor))
    bar.add(field, y: 0)
    let phone = Phone(stack)
    defer { phone.putAway() }

    phone.edit(field)
    #expect(phone.frame(of: bar).maxY == 407)
  }

  @Test func aSubviewsKeyboardLayoutGuideCounts() {
    let screen = UIViewController()
    let (content, field) = (UIView(frame: screen.view.bounds), UITextField())
    screen.view.addSubview(content)
    content.pin(field, above: content.keyboardLayoutGuide.topAnchor)
    screen.makeRoomForKeyboard()
    let phone = Phone(screen)
    defer { phone.putAway() }

    phone.edit(field)
    #expect(screen.view.transform == .identity)
  }

  @Test func aPagerStaysOnItsPage() {
    let screen = UIViewController()
    let pager = screen.view.addScrollView(contentHeight: 2 * screen.view.bounds.height)
    pager.isPagingEnabled = true
    let field = pager.add(UITextField(), y: 450)
    screen.makeRoomForKeyboard()
    let phone = Phone(screen)
    defer { phone.putAway() }

    phone.edit(field)
    #expect(pager.contentOffset.y == 0 && phone.frame(of: field).maxY == 397)
  }

  @Test func aKeptButtonAtTheBottomIsLiftedAloneAndPutBack() {
    let screen = UIViewController()
    let field = screen.view.add(UITextField(), y: 100)
    let button = screen.view.add(UIButton(), y: screen.view.bounds.height - 100)
    screen.makeRoomForKeyboard(keeping: [button])
    let phone = Phone(screen)
    defer { phone.putAway() }

    phone.edit(field)
    #expect(phone.frame(of: button).maxY == 397 && phone.frame(of: field).minY == 100)
    phone.hideKeyboard()
    #expect(button.transform == .identity)
  }

  @Test func aSecondCallReplacesTheFirst() {
    let login = LoginScreen(scrolls: false)
    login.makeRoomForKeyboard(keeping: [login.button])
    login.makeRoomForKeyboard(options: .init(distance: 20))
    let phone = Phone(login)
    defer { phone.putAway() }

    phone.edit(login.password)
    #expect(phone.frame(of: login.password).maxY == 387)
  }

  #if os(Linux)
    @Test(arguments: System.LiftedSafeArea.allCases, [0.0, 120])
    func aFieldOnTheSafeAreaIsClearWhateverALiftDoesToThat(fate: System.LiftedSafeArea, gap: Double) {
      System.liftedSafeArea = fate
      defer { System.liftedSafeArea = .clipped }
      let (screen, field) = (UIViewController(), UITextField())
      screen.view.pin(field, above: screen.view.safeAreaLayoutGuide.bottomAnchor, gap: gap)
      screen.additionalSafeAreaInsets.top = 5
      screen.makeRoomForKeyboard()
      let phone = Phone(screen)
      defer { phone.putAway() }
      phone.window.deviceSafeAreaInsets = UIEdgeInsets(top: 47, left: 0, bottom: 34, right: 0)
      phone.settle()

      phone.edit(field)
      phone.settle()
      // Right on the safe area, the engine lifts it by the whole keyboard: 633 − 260.
      #expect(phone.frame(of: field).maxY == (gap == 0 ? 373 : 397))
      phone.hideKeyboard()
      #expect(Double(phone.frame(of: field).maxY) == 633 - gap)
      #expect(screen.additionalSafeAreaInsets == UIEdgeInsets(top: 5, left: 0, bottom: 0, right: 0))
    }

    @Test func aScrollThatUIKitMakesAsTheFocusMovesIsNotTheUsers() {
      let login = LoginScreen(scrolls: true)
      login.makeRoomForKeyboard(keeping: [login.button])
      let phone = Phone(login)
      defer { phone.putAway() }

      phone.edit(login.email)
      login.scrollView.contentOffset.y = 17
      phone.edit(login.password)
      #expect(phone.frame(of: login.button).maxY == 397)
      phone.hideKeyboard()
      #expect(login.scrollView.contentOffset.y == 0)
    }

    @Test func aDragBeforeTheFocusMovesIsTheUsers() {
      let login = LoginScreen(scrolls: true)
      login.makeRoomForKeyboard()
      let phone = Phone(login)
      defer { phone.putAway() }

      phone.edit(login.email)
      User.drag(login.scrollView, toWindowY: 200)
      login.scrollView.contentOffset.y = 200
      User.release(login.scrollView)
      phone.edit(login.password)
      phone.hideKeyboard()
      #expect(login.scrollView.contentOffset.y == 200)
    }

    @Test func aBarFollowsADragThatTakesTheAccessoryToo() {
      let chat = ChatScreen()
      chat.loadViewIfNeeded()
      chat.list.keyboardDismissMode = .interactiveWithAccessory
      chat.makeRoomForKeyboard(moving: chat.bottom)
      let phone = Phone(chat)
      defer { phone.putAway() }

      phone.edit(chat.composer)
      User.drag(chat.list, toWindowY: 500)
      #expect(phone.frame(of: chat.bar).maxY == 500)
      User.release(chat.list)
    }

    enum Oddity: CaseIterable {
      case negativeContent, endlessContent, offsetThatIsNoNumber, frameThatIsNoNumber, hugeFrame, longIdentifier,
        deepTree
    }

    @Test(arguments: Oddity.allCases) func oneOddViewDoesNotTurnTheLibraryOff(oddity: Oddity) {
      let login = LoginScreen(scrolls: false)
      let odd = login.view.add(UIScrollView(), y: 30)
      switch oddity {
      case .negativeContent: odd.contentSize = CGSize(width: -20, height: -1)
      case .endlessContent: odd.contentSize.height = .greatestFiniteMagnitude
      case .offsetThatIsNoNumber: odd.contentOffset.y = .nan
      case .frameThatIsNoNumber: odd.center.x = .nan
      case .hugeFrame: odd.add(UIButton(), y: 0, height: 1e30)
      case .longIdentifier: odd.accessibilityIdentifier = String(repeating: "a", count: 5000)
      case .deepTree: (0..<200).reduce(odd) { (view: UIView, _) in view.add(UIView(), y: 0) }.add(UIButton(), y: 0)
      }
      login.makeRoomForKeyboard()
      let phone = Phone(login)
      defer { phone.putAway() }

      phone.edit(login.password)
      #expect(login.view.transform.ty == -27)
    }
  #endif
}
