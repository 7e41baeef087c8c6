_id: itemGrapple00000
name: Grappling hook
type: gear
img: systems/iron-threshold/icons/game/grapple.svg
system:
  format: 1
  description: <p>For ships, walls and the backs of very large things.</p>
  price: 3
