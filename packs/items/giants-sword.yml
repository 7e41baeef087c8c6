_id: itemGiantSword00
name: Giant’s sword
type: weapon
img: systems/iron-threshold/icons/game/two-handed-sword.svg
system:
  format: 1
  description: <p>Taken from a barrow four metres long. Mortals swing it as they
    would a gate.</p>
  huge: true
  hands: 2
  attackBonus: -2
  damageBonus: 6
  slots: 4
  armorCap: 3
  price: 150
