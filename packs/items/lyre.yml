_id: itemLyre00000000
name: Lyre
type: gear
img: systems/iron-threshold/icons/game/lyre.svg
system:
  format: 1
  description: <p>Six strings, and a place at any fire.</p>
  price: 15
