_id: tableHills000000
name: "Encounters: Hills"
img: systems/iron-threshold/icons/game/hills.svg
description: >-
  <p>Heath, summer pastures and drove roads. Up to 70 is mortal; above that, the higher the worse. Show the signs
  first.</p>
formula: 1d100
replacement: true
displayRoll: true
flags: { iron-threshold: { habitat: hills } }
results:
  - _id: metAdderKnot0000
    type: document
    name: Adder Knot
    img: systems/iron-threshold/icons/game/snake.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monAdderKnot0000
    description: <p>Under the flat stone that someone has just picked for a seat.</p>
    weight: 9
    range: [1, 9]
    drawn: false
  - _id: metAurochs000000
    type: document
    name: Aurochs
    img: systems/iron-threshold/icons/game/charging-bull.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monAurochs000000
    description: <p>Standing in the only ford, up to its knees, in no hurry.</p>
    weight: 9
    range: [10, 18]
    drawn: false
  - _id: metBattleRavens0
    type: document
    name: Battle Ravens
    img: systems/iron-threshold/icons/game/crow-dive.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monBattleRavens0
    description: <p>[[1d2]] of them. Walking behind you along the path, thirty of them, on foot.</p>
    weight: 9
    range: [19, 27]
    drawn: false
  - _id: metBoar000000000
    type: document
    name: Boar
    img: systems/iron-threshold/icons/game/boar.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monBoar000000000
    description: <p>Rooting, with its back to you, in the only gap in the thorns.</p>
    weight: 9
    range: [28, 36]
    drawn: false
  - _id: metGrownChangeli
    type: document
    name: Grown Changeling
    img: systems/iron-threshold/icons/game/double-face-mask.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monGrownChangeli
    description: <p>Alone, practising expressions in a water butt.</p>
    weight: 9
    range: [37, 45]
    drawn: false
  - _id: metLeanWolf00000
    type: document
    name: Lean Wolf
    img: systems/iron-threshold/icons/game/wolf-head.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monLeanWolf00000
    description: >-
      <p>[[1d4+2]] of them. Keeping pace on both sides, just inside the trees or just under the skyline.</p>
    weight: 9
    range: [46, 54]
    drawn: false
  - _id: metTrollsGet0000
    type: document
    name: Troll's Get
    img: systems/iron-threshold/icons/game/ogre.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monTrollsGet0000
    description: <p>Carrying a cow under one arm, and explaining that he found it.</p>
    weight: 8
    range: [55, 62]
    drawn: false
  - _id: metWoodGoer00000
    type: document
    name: Wood-Goer
    img: systems/iron-threshold/icons/game/hood.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monWoodGoer00000
    description: <p>[[1d4+1]] of them. One steps out to ask for bread. The rest have arrows on the string.</p>
    weight: 8
    range: [63, 70]
    drawn: false
  - _id: metMilkThief0000
    type: document
    name: Milk-Thief
    img: systems/iron-threshold/icons/game/maggot.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monMilkThief0000
    description: <p>A grey bolster, bounding over the skyline, calling for Mummy.</p>
    weight: 8
    range: [71, 78]
    drawn: false
  - _id: metStoneShifter0
    type: document
    name: Stone-Shifter
    img: systems/iron-threshold/icons/game/spark-spirit.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monStoneShifter0
    description: <p>Hurrying toward you with a question.</p>
    weight: 8
    range: [79, 86]
    drawn: false
  - _id: metFurnaceCalf00
    type: document
    name: Furnace Calf
    img: systems/iron-threshold/icons/game/bull.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monFurnaceCalf00
    description: <p>Has just caught sight of your mail, and is overjoyed.</p>
    weight: 2
    range: [87, 88]
    drawn: false
  - _id: metHollowBack000
    type: document
    name: Hollow-Back
    img: systems/iron-threshold/icons/game/woman-elf-face.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monHollowBack000
    description: <p>Standing with her back against a pine, asking if anyone has a light.</p>
    weight: 2
    range: [89, 90]
    drawn: false
  - _id: metOldHalfway000
    type: document
    name: Old Halfway
    img: systems/iron-threshold/icons/game/troll.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monOldHalfway000
    description: <p>You have camped against her.</p>
    weight: 2
    range: [91, 92]
    drawn: false
  - _id: metRoofRider0000
    type: document
    name: Roof-Rider
    img: systems/iron-threshold/icons/game/dread-skull.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monRoofRider0000
    description: <p>On the roof of the only shelter for miles.</p>
    weight: 2
    range: [93, 94]
    drawn: false
  - _id: metSpitePole0000
    type: document
    name: Spite-Pole
    img: systems/iron-threshold/icons/game/animal-skull.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monSpitePole0000
    description: <p>On the skyline, in profile. Then not in profile.</p>
    weight: 1
    range: [95, 95]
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
  - _id: metDowryWorm0000
    type: document
    name: The Dowry Worm
    img: systems/iron-threshold/icons/game/sea-serpent.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monDowryWorm0000
    description: <p>Going down to drink. It has been passing for some time.</p>
    weight: 2
    range: [98, 99]
    drawn: false
  - _id: metThreeAtTheLoo
    type: document
    name: The Three at the Loom
    img: systems/iron-threshold/icons/game/spinning-wheel.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monThreeAtTheLoo
    description: "<p>Through a chink in a wall: a pattern with your colours in it.</p>"
    weight: 1
    range: [100, 100]
    drawn: false
