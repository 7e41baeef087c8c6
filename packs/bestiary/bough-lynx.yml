_id: monBoughLynx0000
name: Bough Lynx
type: monster
img: systems/iron-threshold/icons/game/lynx-head.svg
prototypeToken:
  name: Bough Lynx
  actorLink: false
  disposition: -1
  displayBars: 40
  width: 1
  height: 1
  bar1: { attribute: health }
  bar2: { attribute: null }
  texture: { src: systems/iron-threshold/icons/game/lynx-head.svg }
system:
  format: 1
  printed: { armorClass: 15, hitDice: 2, hp: 7, bestAttack: 1d6 }
  morale: 5
  move: 16
  kinds: [beast]
  abilities:
    seen:
      order: 1
      name: Not worth it
      trigger: struck
      target: self
      forcesMorale: true
  temperament: craven
  habitats: [forest, mountains]
  signs: A roe deer with no mark on it but four small holes, and no tracks leading up.
  threat: Twelve of them are an easy fight for four level-0 characters.
  description: >-
    <p>It has lain on that branch since dawn with the snow settling on it. It has one idea, which is the back of the
    neck, and if the idea fails it goes away and is ashamed. People who walk this path wear a face painted on the back
    of their hoods.</p>
  notes: >-
    <p>Start the last in line Unaware unless someone looks up: the bite is tripled. Every hit on it forces a morale
    check.</p>
items:
  - _id: armBoughLynx0001
    name: Nape bite
    type: weapon
    sort: 100000
    img: systems/iron-threshold/icons/game/fangs.svg
    system:
      format: 1
      natural: true
      hands: 0
      slots: 0
      sneak: 3
standard:
  threat: Twelve of them are an easy fight for four level-0 characters.
