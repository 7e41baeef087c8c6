_id: itemSpade0000000
name: Spade
type: gear
img: systems/iron-threshold/icons/game/spade.svg
system:
  format: 1
  description: <p>Oak, shod with iron. For pit traps and barrows.</p>
  price: 2
