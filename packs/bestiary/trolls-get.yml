_id: monTrollsGet0000
name: Troll's Get
type: monster
img: systems/iron-threshold/icons/game/ogre.svg
prototypeToken:
  name: Troll's Get
  actorLink: false
  disposition: -1
  displayBars: 40
  width: 2
  height: 2
  bar1: { attribute: health }
  bar2: { attribute: null }
  texture: { src: systems/iron-threshold/icons/game/ogre.svg }
system:
  format: 1
  printed: { armorClass: 12, hitDice: 6, hp: 40, bestAttack: 3d6 }
  morale: 7
  kinds: [troll, paranatural]
  abilities:
    knit:
      order: 1
      name: His father's side
      trigger: roundEnd
      target: self
      heals: 4
  temperament: savage
  habitats: [hills, mountains]
  signs: A sheepfold mended overnight with stones that no four men could lift, and two sheep taken as wages.
  threat: An even fight for three level-0 characters.
  description: >-
    <p>His mother was nine days lost at the summer pasture and never spoke of it. He was christened, for all the good it
    did, and did the work of six men until he ate the plough ox. Cuts close on him like mouths. He still comes down on
    feast days, to stand where he can hear the singing.</p>
  notes: <p>He regains 4 Health a round, so caution loses. He answers to Little Ketil.</p>
items:
  - _id: armTrollsGet0001
    name: Gatepost
    type: weapon
    sort: 100000
    img: systems/iron-threshold/icons/game/wood-club.svg
    system:
      format: 1
      hands: 2
      damageBonus: 3
      attackBonus: -2
      tags: [blunt]
standard:
  threat: An even fight for three level-0 characters.
