_id: itemHallowMace00
name: Hallowed hammer
type: weapon
img: systems/iron-threshold/icons/game/thor-hammer.svg
system:
  format: 1
  family: hammer
  description: <p>It has lain nine nights on an altar, and is always a little warm.</p>
  damageBonus: 1
  tags:
    - blessed
    - blunt
  price: 120
