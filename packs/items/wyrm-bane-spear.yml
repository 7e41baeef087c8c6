_id: itemWyrmSpear000
name: Wyrm-bane spear
type: weapon
img: systems/iron-threshold/icons/game/harpoon-chain.svg
system:
  format: 1
  family: spear
  description: <p>Forged for one kind of foe and quenched in its venom. Every hit
    takes at least 1 SHP from a dragon or a wyrm.</p>
  hands: 2
  slots: 2
  bane:
    - dragon
    - wyrm
  price: 500
