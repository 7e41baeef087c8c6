_id: tableBarrows0000
name: "Encounters: Barrows"
img: systems/iron-threshold/icons/game/tumulus.svg
description: >-
  <p>Mounds, old battlefields and burial grounds. Up to 70 is mortal; above that, the higher the worse. Show the signs
  first.</p>
formula: 1d100
replacement: true
displayRoll: true
flags: { iron-threshold: { habitat: barrows } }
results:
  - _id: metAdderKnot0000
    type: document
    name: Adder Knot
    img: systems/iron-threshold/icons/game/snake.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monAdderKnot0000
    description: <p>Under the flat stone that someone has just picked for a seat.</p>
    weight: 24
    range: [1, 24]
    drawn: false
  - _id: metBattleRavens0
    type: document
    name: Battle Ravens
    img: systems/iron-threshold/icons/game/crow-dive.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monBattleRavens0
    description: <p>[[1d2]] of them. Walking behind you along the path, thirty of them, on foot.</p>
    weight: 23
    range: [25, 47]
    drawn: false
  - _id: metUnderSmith000
    type: document
    name: Under-Smith
    img: systems/iron-threshold/icons/game/dwarf-face.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monUnderSmith000
    description: <p>[[1d2]] of them. Taking back an axe-head from a dead man, because it was not kept oiled.</p>
    weight: 23
    range: [48, 70]
    drawn: false
  - _id: metAuntNeedle000
    type: document
    name: Aunt Needle
    img: systems/iron-threshold/icons/game/sewing-needle.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monAuntNeedle000
    description: <p>Measuring one of you by eye.</p>
    weight: 6
    range: [71, 76]
    drawn: false
  - _id: metChurchyardSow
    type: document
    name: Churchyard Sow
    img: systems/iron-threshold/icons/game/pig.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monChurchyardSow
    description: <p>Rooting, with a sound of scissors.</p>
    weight: 5
    range: [77, 81]
    drawn: false
  - _id: metPostHoleDog00
    type: document
    name: Post-Hole Dog
    img: systems/iron-threshold/icons/game/sitting-dog.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monPostHoleDog00
    description: <p>Lying across a gap between two stones, ears up.</p>
    weight: 5
    range: [82, 86]
    drawn: false
  - _id: metRoofRider0000
    type: document
    name: Roof-Rider
    img: systems/iron-threshold/icons/game/dread-skull.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monRoofRider0000
    description: <p>On the roof of the only shelter for miles.</p>
    weight: 5
    range: [87, 91]
    drawn: false
  - _id: metSpitePole0000
    type: document
    name: Spite-Pole
    img: systems/iron-threshold/icons/game/animal-skull.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monSpitePole0000
    description: <p>On the skyline, in profile. Then not in profile.</p>
    weight: 4
    range: [92, 95]
    drawn: false
  - _id: metHeartFedRaven
    type: document
    name: Heart-Fed Raven
    img: systems/iron-threshold/icons/game/kenku-head.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monHeartFedRaven
    description: <p>Offering good wages for an escort to find a certain orphan.</p>
    weight: 2
    range: [96, 97]
    drawn: false
  - _id: metKingUnderThre
    type: document
    name: King Under Three Lids
    img: systems/iron-threshold/icons/game/crowned-skull.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monKingUnderThre
    description: <p>Beating the bounds of a kingdom, straight through somebody's barn.</p>
    weight: 2
    range: [98, 99]
    drawn: false
  - _id: metDowryWorm0000
    type: document
    name: The Dowry Worm
    img: systems/iron-threshold/icons/game/sea-serpent.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monDowryWorm0000
    description: <p>Going down to drink. It has been passing for some time.</p>
    weight: 1
    range: [100, 100]
    drawn: false
