_id: itemBallista0000
name: Ballista
type: weapon
img: systems/iron-threshold/icons/game/ballista.svg
system:
  format: 1
  description: <p>It travels by ox cart. Set it up where the monster will be, and
    give it to whoever stands behind it.</p>
  ranged: true
  hands: 2
  slots: 0
  rolled:
    formula: 4d6
    cost: 1
    reload: 2
    hit: attack
  uses:
    value: 6
    max: 6
  price: 300
