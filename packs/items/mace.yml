_id: itemMace00000000
name: Mace
type: weapon
img: systems/iron-threshold/icons/game/flanged-mace.svg
system:
  format: 1
  family: hammer
  tags: [blunt]
  description: <p>Mail turns an edge, but not a weight.</p>
  armorCap: 4
  price: 12
