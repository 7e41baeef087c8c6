_id: tableIce00000000
name: "Encounters: Ice"
img: systems/iron-threshold/icons/game/icebergs.svg
description: >-
  <p>Glacier, floe and the depth of winter. Up to 70 is mortal; above that, the higher the worse. Show the signs
  first.</p>
formula: 1d100
replacement: true
displayRoll: true
flags: { iron-threshold: { habitat: ice } }
results:
  - _id: metBullWalrus000
    type: document
    name: Bull Walrus
    img: systems/iron-threshold/icons/game/walrus-head.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monBullWalrus000
    description: <p>[[1d3]] of them. Asleep on the one beach where a boat can land.</p>
    weight: 14
    range: [1, 14]
    drawn: false
  - _id: metFloeBear00000
    type: document
    name: Floe Bear
    img: systems/iron-threshold/icons/game/polar-bear.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monFloeBear00000
    description: <p>Following your tracks, and has been for two days.</p>
    weight: 14
    range: [15, 28]
    drawn: false
  - _id: metGlutton000000
    type: document
    name: Glutton
    img: systems/iron-threshold/icons/game/badger.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monGlutton000000
    description: <p>Inside your food sack.</p>
    weight: 14
    range: [29, 42]
    drawn: false
  - _id: metLeanWolf00000
    type: document
    name: Lean Wolf
    img: systems/iron-threshold/icons/game/wolf-head.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monLeanWolf00000
    description: >-
      <p>[[1d4+2]] of them. Keeping pace on both sides, just inside the trees or just under the skyline.</p>
    weight: 14
    range: [43, 56]
    drawn: false
  - _id: metWindSeller000
    type: document
    name: Wind-Seller
    img: systems/iron-threshold/icons/game/whirlwind.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monWindSeller000
    description: <p>Sitting on a sack that is trying to get away.</p>
    weight: 14
    range: [57, 70]
    drawn: false
  - _id: metTallowGuest00
    type: document
    name: Tallow Guest
    img: systems/iron-threshold/icons/game/candle-skull.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monTallowGuest00
    description: <p>Already in the hut, with its back to you. It moves up to make room.</p>
    weight: 16
    range: [71, 86]
    drawn: false
  - _id: metWoolTitheCat0
    type: document
    name: Wool-Tithe Cat
    img: systems/iron-threshold/icons/game/hollow-cat.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monWoolTitheCat0
    description: <p>Washing, on top of the church.</p>
    weight: 9
    range: [87, 95]
    drawn: false
  - _id: metMasterOfTheTw
    type: document
    name: Master of the Twelve Nights
    img: systems/iron-threshold/icons/game/cloaked-figure-on-horseback.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monMasterOfTheTw
    description: <p>A horn, a long way up.</p>
    weight: 2
    range: [96, 97]
    drawn: false
  - _id: metCalver0000000
    type: document
    name: The Calver
    img: systems/iron-threshold/icons/game/ice-golem.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monCalver0000000
    description: <p>The pass is shut. It has a face.</p>
    weight: 2
    range: [98, 99]
    drawn: false
  - _id: metSkerryThatWas
    type: document
    name: The Skerry That Was Not There
    img: systems/iron-threshold/icons/game/sperm-whale.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monSkerryThatWas
    description: <p>A handy place to put in for the night.</p>
    weight: 1
    range: [100, 100]
    drawn: false
