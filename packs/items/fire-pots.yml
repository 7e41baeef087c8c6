_id: itemFirePots0000
name: Fire pots
type: weapon
img: systems/iron-threshold/icons/game/molotov.svg
system:
  format: 1
  description: <p>Three clay pots of seal oil and resin, each with a wick.</p>
  ranged: true
  tags:
    - fire
  rolled:
    formula: 2d6
    cost: 1
    hit: save
    save: reflex
  uses:
    value: 3
    max: 3
  price: 15
