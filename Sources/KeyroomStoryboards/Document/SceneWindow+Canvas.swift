import Keyroom
import KeyroomLayout

extension SceneWindow {
  /// A scene as Xcode drew it. The screen is the canvas's device, or whatever gives the root view `designSize`.
  init(_ presentation: Presentation, on canvas: Canvas, designSize: Size?) {
    let screen = canvas.screen(viewSize: designSize)
    var bars = BarHeights(on: screen, inSheet: false)
    bars.titleBar = canvas.navigationBarHeight ?? bars.titleBar
    let surplus = presentation.isCell ? .zero : canvas.surplusInsets
    var safeArea = presentation.isCell ? .zero : screen.safeArea + surplus
    if !canvas.drawsStatusBar(for: presentation, viewSize: designSize) { safeArea.top = 0 }
    self.init(presentation, size: screen.size, safeArea: safeArea, bars: bars)
    if let designSize, designSize != rootFrame.size {
      if presentation.isSheet {
        safeArea = Insets(
          top: presentation.navigationBar == nil ? surplus.top : 0, bottom: canvas.insetsSheets ? safeArea.bottom : 0)
        bars = BarHeights(on: screen, inSheet: true)
        if canvas.hasGlassLook { bars.titleBar = designSize.width > 375 ? 74 : 70 }
      }
      if presentation.isFreeform, designSize.height < rootFrame.height, !canvas.insetsShortViews {
        safeArea.bottom = surplus.bottom
      }
      let opaque =
        screen.size.height
        - SceneWindow(presentation, size: screen.size, safeArea: safeArea, bars: bars).rootFrame.height
      let size = Size(width: designSize.width, height: designSize.height + opaque)
      self = SceneWindow(presentation, size: size, safeArea: safeArea, bars: bars)
    }
    adopt(
      systemMargin: canvas.systemMargin(width: rootFrame.width), cellMargin: canvas.cellMargin(width: rootFrame.width),
      scale: screen.scale)
  }
}
