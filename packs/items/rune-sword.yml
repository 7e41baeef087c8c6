_id: itemRuneSword000
name: Rune sword
type: weapon
img: systems/iron-threshold/icons/game/rune-sword.svg
system:
  format: 1
  family: sword
  description: <p>The smith cut a name into the fuller. It is not the smith’s, and
    not yours.</p>
  attackBonus: 1
  damageBonus: 2
  tags:
    - magic
  price: 600
