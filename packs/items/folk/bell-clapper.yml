_id: itemBellClapper0
name: Bell clapper
type: weapon
img: systems/iron-threshold/icons/game/flanged-mace.svg
system:
  format: 1
  family: hammer
  description: >-
    <p>It rang for a hundred years, and the hill folk moved three valleys to be rid of it. Every hit takes at least 1 SHP from a troll or a giant.</p>
  slots: 2
  tags: [blunt]
  bane: [troll, giant]
  price: 500
