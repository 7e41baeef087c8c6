_id: monAurochs000000
name: Aurochs
type: monster
img: systems/iron-threshold/icons/game/charging-bull.svg
prototypeToken:
  name: Aurochs
  actorLink: false
  disposition: -1
  displayBars: 40
  width: 2
  height: 2
  bar1: { attribute: health }
  bar2: { attribute: null }
  texture: { src: systems/iron-threshold/icons/game/charging-bull.svg }
system:
  format: 1
  printed: { armorClass: 13, hitDice: 7, hp: 44, bestAttack: 2d4 }
  morale: 9
  move: 14
  kinds: [beast]
  temperament: savage
  habitats: [forest, hills]
  signs: >-
    A gap in a thorn hedge, with the hedge lying some way beyond. The farm cows all stand at one fence, facing the wood.
  threat: An even fight for two level-0 characters.
  description: >-
    <p>Black, with a pale stripe down the back, and taller at the shoulder than the door of your house. Kings drink from
    its horns, which is why so few are left and why those few come straight at you. It needs half a meadow to turn round
    in.</p>
  notes: >-
    <p>The charge takes up to three in a line, with a Reflex save for half. Turning for another costs it two Do dice.</p>
items:
  - _id: armAurochs000001
    name: Horns
    type: weapon
    sort: 100000
    img: systems/iron-threshold/icons/game/bull-horns.svg
    system:
      format: 1
      natural: true
      hands: 0
      slots: 0
  - _id: armAurochs000002
    name: Run them down
    type: weapon
    sort: 200000
    img: systems/iron-threshold/icons/game/hoof.svg
    system:
      format: 1
      natural: true
      hands: 0
      slots: 0
      count: 3
      rolled: { formula: 3d6, cost: 1, reload: 2, hit: save }
standard:
  threat: An even fight for three level-0 characters.
