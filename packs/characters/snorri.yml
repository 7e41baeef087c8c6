_id: charSnorri000000
name: Snorri
type: character
img: systems/iron-threshold/icons/game/viking-head.svg
prototypeToken:
  name: Snorri
  actorLink: true
  disposition: 1
  displayBars: 40
  sight: { enabled: true }
  texture: { src: systems/iron-threshold/icons/game/viking-head.svg }
system:
  format: 1
  created: true
  qualities:
    muscle: { score: 13 }
    finesse: { score: 10 }
    grit: { score: 10 }
    wits: { score: 9 }
    nerve: { score: 12 }
    wyrd: { score: 9 }
  combatDice: 2
  baseAttack: 10
  baseDefense: 8
  health: { value: 20, max: 20 }
  endurance: { value: 16, max: 16 }
  coins: { gold: 12 }
items:
  - _id: itemLeather00000
    name: Leather coat
    type: armor
    img: systems/iron-threshold/icons/game/leather-armor.svg
    system: { format: 1, kind: light, bonus: 3, slots: 1 }
  - _id: itemSpear0000000
    name: Spear
    type: weapon
    sort: 200000
    img: systems/iron-threshold/icons/game/barbed-spear.svg
    system: { format: 1, equipped: true }
