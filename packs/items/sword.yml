_id: itemSword0000000
name: Sword
type: weapon
img: systems/iron-threshold/icons/game/broadsword.svg
system:
  format: 1
  family: sword
  description: <p>Pattern-welded, and worth more than the farm that it defends.</p>
  attackBonus: 1
  damageBonus: 1
  price: 40
