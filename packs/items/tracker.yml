_id: itemTracker00000
name: Tracker
type: ability
img: systems/iron-threshold/icons/game/footprint.svg
system:
  format: 1
  description: <p>You can tell what passed, how long ago and how fast. Roll Wits
    only when the trail is days old, or hidden on purpose.</p>
