_id: charRagnar000000
name: Ragnar
type: character
img: systems/iron-threshold/icons/game/bowman.svg
prototypeToken:
  name: Ragnar
  actorLink: true
  disposition: 1
  displayBars: 40
  sight: { enabled: true }
  texture: { src: systems/iron-threshold/icons/game/bowman.svg }
system:
  format: 1
  created: true
  qualities:
    muscle: { score: 11 }
    finesse: { score: 13 }
    grit: { score: 10 }
    wits: { score: 12 }
    nerve: { score: 10 }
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
    system: { format: 1, equipped: false }
  - _id: itemHuntingBow00
    name: Hunting bow
    type: weapon
    sort: 100000
    img: systems/iron-threshold/icons/game/pocket-bow.svg
    system: { format: 1, ranged: true, hands: 2, uses: { value: 20, max: 20 } }
