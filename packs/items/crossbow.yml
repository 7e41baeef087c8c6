_id: itemCrossbow0000
name: Crossbow
type: weapon
img: systems/iron-threshold/icons/game/crossbow.svg
system:
  format: 1
  description: "<p>A southern engine of horn and sinew: slow to span, and careless
    of mail.</p>"
  ranged: true
  hands: 2
  slots: 2
  armorCap: 3
  rolled:
    formula: 2d6
    cost: 0
    reload: 1
    hit: attack
  uses:
    value: 12
    max: 12
  price: 45
