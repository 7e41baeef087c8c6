_id: itemThrowAxes000
name: Throwing axes
type: weapon
img: systems/iron-threshold/icons/game/war-axe.svg
system:
  format: 1
  description: <p>A pair. They bounce in ways that nobody can guard against.</p>
  ranged: true
  attackBonus: 1
  uses:
    value: 2
    max: 2
  price: 5
