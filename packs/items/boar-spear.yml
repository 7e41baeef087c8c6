_id: itemBoarSpear000
name: Boar spear
type: weapon
img: systems/iron-threshold/icons/game/spear-hook.svg
system:
  format: 1
  family: spear
  description: <p>The crossbar stops what it has pierced from coming up the shaft.</p>
  hands: 2
  attackBonus: 1
  damageBonus: 1
  slots: 2
  price: 12
