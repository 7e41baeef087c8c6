_id: itemRowanStake00
name: Rowan stake
type: weapon
img: systems/iron-threshold/icons/game/wood-stick.svg
system:
  format: 1
  family: knife
  description: >-
    <p>Cut without iron, and hardened in the embers. Every farm has the tree by its gate, and few remember why.</p>
  damageBonus: -1
  tags: [rowan]
  price: 1
