_id: itemSpear0000000
name: Spear
type: weapon
img: systems/iron-threshold/icons/game/barbed-spear.svg
system:
  format: 1
  family: spear
  description: <p>Ash shaft, iron leaf. Every free household keeps one by the door.</p>
  price: 3
