_id: itemColdSpear000
name: Cold-iron spear
type: weapon
img: systems/iron-threshold/icons/game/spears.svg
system:
  format: 1
  family: spear
  description: <p>Beaten out of bog ore without a fire. The hidden folk can smell it.</p>
  tags:
    - iron
  price: 25
