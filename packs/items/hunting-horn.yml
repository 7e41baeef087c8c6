_id: itemHorn00000000
name: Hunting horn
type: gear
img: systems/iron-threshold/icons/game/hunting-horn.svg
system:
  format: 1
  description: <p>It carries across a valley, to friends and to everything else.</p>
  slots: 0
  price: 4
