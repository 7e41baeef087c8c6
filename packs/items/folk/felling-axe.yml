_id: itemFellingAxe00
name: Felling axe
type: weapon
img: systems/iron-threshold/icons/game/wood-axe.svg
system:
  format: 1
  family: axe
  description: >-
    <p>Three generations have cleared a forest with it, and trees know it by sight. Every hit takes at least 1 SHP from
    a plant.</p>
  damageBonus: 2
  hands: 2
  slots: 2
  bane: [plant]
  price: 60
