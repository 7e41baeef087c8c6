_id: monYardGander000
name: Yard Gander
type: monster
img: systems/iron-threshold/icons/game/goose.svg
prototypeToken:
  name: Yard Gander
  actorLink: false
  disposition: -1
  displayBars: 40
  width: 1
  height: 1
  bar1: { attribute: health }
  bar2: { attribute: null }
  texture: { src: systems/iron-threshold/icons/game/goose.svg }
system:
  format: 1
  printed: { armorClass: 14, hitDice: 0.5, hp: 1, bestAttack: 1d2 }
  overrides: { mortal: { health: 6, combatDice: 1 } }
  morale: 12
  kinds: [beast, bird]
  abilities:
    alarm:
      order: 1
      name: Raises the house
      trigger: roundEnd
      target: self
      note: "{1d3} more of the household are awake."
    shame:
      order: 2
      name: In front of everyone
      trigger: hit
      save: will
      saveTarget: 16
      condition: frightened
      rounds: 1
  temperament: savage
  habitats: [farmland, river]
  signs: A prosperous steading with no dog, no palisade and a path worn in a wide curve round the pond.
  threat: Twelve of them are an easy fight for four level-0 characters.
  description: >-
    <p>Three raids on this farm have failed, and the farmer has been given the credit. The gander cannot be bribed with
    meat like a dog, does not sleep so far as anyone knows, and strikes at a height that no shield was made for.</p>
  notes: <p>The danger is the noise. Count the wakers.</p>
items:
  - _id: armYardGander001
    name: Wing and bill
    type: weapon
    sort: 100000
    img: systems/iron-threshold/icons/game/feathered-wing.svg
    system:
      format: 1
      natural: true
      hands: 0
      slots: 0
      damageBonus: -2
standard:
  threat: Twelve of them are an easy fight for four level-0 characters.
