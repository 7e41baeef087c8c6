_id: itemHuntingBow00
name: Hunting bow
type: weapon
img: systems/iron-threshold/icons/game/pocket-bow.svg
system:
  format: 1
  description: <p>A plain elm bow, with a quiver of twenty arrows.</p>
  ranged: true
  hands: 2
  uses:
    value: 20
    max: 20
  price: 6
