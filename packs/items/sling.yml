_id: itemSling0000000
name: Sling
type: weapon
img: systems/iron-threshold/icons/game/sling.svg
system:
  format: 1
  description: <p>A shepherd’s weapon. There is always another stone.</p>
  ranged: true
  attackBonus: -1
  slots: 0
  price: 1
