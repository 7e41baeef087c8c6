_id: monBullWalrus000
name: Bull Walrus
type: monster
img: systems/iron-threshold/icons/game/walrus-head.svg
prototypeToken:
  name: Bull Walrus
  actorLink: false
  disposition: -1
  displayBars: 40
  width: 2
  height: 2
  bar1: { attribute: health }
  bar2: { attribute: null }
  texture: { src: systems/iron-threshold/icons/game/walrus-head.svg }
system:
  format: 1
  printed: { armorClass: 9, hitDice: 6, hp: 36, bestAttack: 3d6 }
  morale: 9
  move: 3
  kinds: [beast]
  wards:
    blubber:
      order: 1
      name: A hand's depth of blubber
      type: absorption
      amount: 8
      per: round
  temperament: guarded
  habitats: [coast, ice]
  signs: A noise like a bell rung under a blanket. Half a boat, with two round holes in the top strake.
  threat: An even fight for four level-0 characters.
  description: >-
    <p>A year's rent in ivory and ship's rope, lying on a rock and scratching itself. Spears go in a long way without
    arriving anywhere. On land a child can walk away from it; in the water it hooks its tusks over the gunwale and
    simply leans.</p>
  notes: >-
    <p>The first 8 damage of every round is wasted, so the hunters must strike together. In water, put it on familiar
    ground.</p>
items:
  - _id: armBullWalrus001
    name: Tusks
    type: weapon
    sort: 100000
    img: systems/iron-threshold/icons/game/boar-tusks.svg
    system:
      format: 1
      natural: true
      hands: 0
      slots: 0
      damageBonus: 3
      attackBonus: -2
standard:
  threat: An even fight for four level-0 characters.
