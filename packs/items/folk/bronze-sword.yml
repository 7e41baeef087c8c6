_id: itemBronzeSword0
name: Barrow bronze
type: weapon
img: systems/iron-threshold/icons/game/ancient-sword.svg
system:
  format: 1
  family: sword
  description: >-
    <p>A green, leaf-shaped sword with a grip too small for you. Its owner may want it back.</p>
  tags: [bronze]
  price: 40
