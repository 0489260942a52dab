import Keyroom

/// The judge of "in sight", for a layout and a capture alike: how far the part of a view that must show is out of the
/// free band, and what hides it.
struct Sighting {
  /// In the band's coordinates.
  let part: Rect
  let band: FreeBand

  init(of frame: Rect, needing required: RequiredPart, in band: FreeBand) {
    part = required.rect(in: frame, below: band.top.y)
    self.band = band
  }

  /// How far the part passes each end of the band. Each is negative where there is room to spare.
  var above: Double { band.top.y - part.y }
  var below: Double { part.maxY - band.bottom.y }

  /// How far it would have to move to be in sight.
  var overrun: Double { max(above, below) }
  var isInSight: Bool { overrun <= band.slack }
  var isOffTop: Bool { above > below }

  /// `nil` if it is in sight.
  var cover: FreeBand.Cover? { isInSight ? nil : isOffTop ? band.top.cover : band.bottom.cover }

  /// How much of the part's height lies outside the band.
  var hiddenHeight: Double { isInSight ? 0 : min(part.height, max(0, above) + max(0, below)) }
}
