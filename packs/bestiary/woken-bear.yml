_id: monWokenBear0000
name: Woken Bear
type: monster
img: systems/iron-threshold/icons/game/bear-head.svg
prototypeToken:
  name: Woken Bear
  actorLink: false
  disposition: -1
  displayBars: 40
  width: 2
  height: 2
  bar1: { attribute: health }
  bar2: { attribute: null }
  texture: { src: systems/iron-threshold/icons/game/bear-head.svg }
system:
  format: 1
  printed: { armorClass: 14, hitDice: 6, hp: 34, bestAttack: 1d8 }
  morale: 10
  move: 12
  kinds: [beast]
  abilities:
    temper:
      order: 1
      name: Properly awake
      trigger: lostShp
      moreThan: 7
      target: self
      condition: raging
  temperament: savage
  habitats: [forest, mountains]
  signs: >-
    An anthill torn open in the dead of winter, with nothing in it. A storehouse door lying forty paces from the
    storehouse.
  threat: An even fight for two level-0 characters.
  description: >-
    <p>Somebody felled a tree across its den in midwinter, and now it cannot get back to sleep. There is nothing to eat
    for three months. Its coat has frozen into plates that clack as it walks. Hunters call it Grandfather and apologise
    before they throw.</p>
  notes: "<p>More than 7 damage in a round sends it Raging for good: harder blows, lower guard.</p>"
items:
  - _id: armWokenBear0001
    name: Paws
    type: weapon
    sort: 100000
    img: systems/iron-threshold/icons/game/claws.svg
    system:
      format: 1
      natural: true
      hands: 0
      slots: 0
      count: 2
standard:
  threat: An even fight for two level-0 characters.
