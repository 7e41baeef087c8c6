_id: itemFlintSpear00
name: Flint spear
type: weapon
img: systems/iron-threshold/icons/game/stone-spear.svg
system:
  format: 1
  family: spear
  description: >-
    <p>The plough turns up the heads. They were made for older quarrels, and some of those are still going on.</p>
  damageBonus: -1
  tags: [flint]
  price: 2
