_id: itemHandAxe00000
name: Hand axe
type: weapon
img: systems/iron-threshold/icons/game/hatchet.svg
system:
  format: 1
  family: axe
  description: <p>It splits kindling on most days.</p>
  attackBonus: -1
  damageBonus: 1
  price: 3
