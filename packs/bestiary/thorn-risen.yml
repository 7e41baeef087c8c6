_id: monThornRisen000
name: Thorn-Risen
type: monster
img: systems/iron-threshold/icons/game/tree-face.svg
prototypeToken:
  name: Thorn-Risen
  actorLink: false
  disposition: -1
  displayBars: 40
  width: 1
  height: 1
  bar1: { attribute: health }
  bar2: { attribute: null }
  texture: { src: systems/iron-threshold/icons/game/tree-face.svg }
system:
  format: 1
  printed: { armorClass: 11, hitDice: 2, hp: 12, bestAttack: 1d8 }
  morale: null
  move: 5
  kinds: [plant, fungus]
  wards:
    wood:
      order: 1
      name: Green wood
      type: reduction
      amount: 1
  abilities:
    roots:
      order: 1
      name: Puts down roots
      trigger: roundEnd
      target: self
      heals: 2
      condition: entangled
      rounds: 1
  temperament: plain
  habitats: [forest, fen]
  signs: A young blackthorn in the middle of the path, wearing shoes.
  threat: Ten of them are an even fight for four level-0 characters.
  credit: The Treefolk that Obrey Amadan's victims become are Jorge's idea. These numbers and words are ours.
  description: >-
    <p>Three days ago this was a woodcutter whom a snake had bitten. It still has his belt on, sunk deep, as a fence
    rope sinks into a trunk. It walks toward his home, a little less each day, and whenever it stops it has to tear its
    feet up again.</p>
  notes: <p>Use it for the Treefolk that rise from Obrey Amadan's bite.</p>
items:
  - _id: armThornRisen001
    name: Sprouting arms
    type: weapon
    sort: 100000
    img: systems/iron-threshold/icons/game/thorny-vine.svg
    system:
      format: 1
      natural: true
      hands: 0
      slots: 0
standard:
  threat: Ten of them are an even fight for four level-0 characters.
