_id: monGlutton000000
name: Glutton
type: monster
img: systems/iron-threshold/icons/game/badger.svg
prototypeToken:
  name: Glutton
  actorLink: false
  disposition: -1
  displayBars: 40
  width: 1
  height: 1
  bar1: { attribute: health }
  bar2: { attribute: null }
  texture: { src: systems/iron-threshold/icons/game/badger.svg }
system:
  format: 1
  printed: { armorClass: 15, hitDice: 2, hp: 9, bestAttack: 2d6 }
  morale: 4
  kinds: [beast]
  abilities:
    hurt:
      order: 1
      name: Takes offence
      trigger: lostShp
      target: self
      forcesMorale: true
    spite:
      order: 2
      name: Will not be told
      trigger: failedMorale
      instead: stays
      target: self
      condition: raging
    musk:
      order: 3
      name: Last word
      trigger: fell
      target: enemies
      save: stomach
      condition: poisoned
      rounds: 3
      note: The smell lasts {1d6} days.
  temperament: savage
  habitats: [mountains, ice, forest]
  signs: Your cache has been entered through the roof. The pot is gone too.
  threat: Eight of them are an even fight for four level-0 characters.
  description: >-
    <p>The size of a herding dog, and under the impression that this is a mistake. It follows a trapline from end to
    end, eats what it can, and fouls the rest so that you shall not have it either. Bears leave their kills to it, to
    save the argument.</p>
  notes: <p>When its nerve fails it does not run; it gets worse. Killing it bursts the musk glands.</p>
items:
  - _id: armGlutton000001
    name: Bone-cracking jaws
    type: weapon
    sort: 100000
    img: systems/iron-threshold/icons/game/fangs.svg
    system:
      format: 1
      natural: true
      hands: 0
      slots: 0
      damageBonus: 1
standard:
  threat: Eight of them are an even fight for four level-0 characters.
