_id: itemBombard00000
name: Bombard
type: weapon
img: systems/iron-threshold/icons/game/cannon.svg
system:
  format: 1
  description: <p>A hooped iron tube from the far east, with powder for three
    shots. It stays where it is set down.</p>
  ranged: true
  hands: 2
  slots: 0
  tags:
    - fire
  rolled:
    formula: 8d6
    cost: 2
    reload: 4
    hit: attack
  attackBonus: -2
  uses:
    value: 3
    max: 3
  price: 1200
