_id: itemJavelins0000
name: Javelins
type: weapon
img: systems/iron-threshold/icons/game/thrown-spear.svg
system:
  format: 1
  description: <p>Three light spears, thrown from behind a shield.</p>
  ranged: true
  damageBonus: 1
  uses:
    value: 3
    max: 3
  price: 4
