_id: itemSeax00000000
name: Seax
type: weapon
img: systems/iron-threshold/icons/game/bowie-knife.svg
system:
  format: 1
  family: knife
  description: <p>A single-edged knife, worn across the belly. It does its best
    work unannounced.</p>
  damageBonus: -1
  sneak: 2
  price: 2
