_id: tableFen00000000
name: "Encounters: Fen"
img: systems/iron-threshold/icons/game/swamp.svg
description: >-
  <p>Bog, reed bed and causeway. Up to 70 is mortal; above that, the higher the worse. Show the signs first.</p>
formula: 1d100
replacement: true
displayRoll: true
flags: { iron-threshold: { habitat: fen } }
results:
  - _id: metAdderKnot0000
    type: document
    name: Adder Knot
    img: systems/iron-threshold/icons/game/snake.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monAdderKnot0000
    description: <p>Under the flat stone that someone has just picked for a seat.</p>
    weight: 14
    range: [1, 14]
    drawn: false
  - _id: metRuttingElk000
    type: document
    name: Rutting Elk
    img: systems/iron-threshold/icons/game/deer.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monRuttingElk000
    description: <p>Wearing most of somebody's fishing net, and looking for who did it.</p>
    weight: 14
    range: [15, 28]
    drawn: false
  - _id: metThornRisen000
    type: document
    name: Thorn-Risen
    img: systems/iron-threshold/icons/game/tree-face.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monThornRisen000
    description: <p>[[1d3]] of them. Standing at a gate, in bud.</p>
    weight: 14
    range: [29, 42]
    drawn: false
  - _id: metThrallTaker00
    type: document
    name: Thrall-Taker
    img: systems/iron-threshold/icons/game/manacles.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monThrallTaker00
    description: <p>[[1d4+1]] of them. Friendly, with a pot on the fire and plenty of ale to go round.</p>
    weight: 14
    range: [43, 56]
    drawn: false
  - _id: metWeirPike00000
    type: document
    name: Weir Pike
    img: systems/iron-threshold/icons/game/salmon.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monWeirPike00000
    description: <p>A sunken log beside the stepping stones.</p>
    weight: 14
    range: [57, 70]
    drawn: false
  - _id: metCarryMe000000
    type: document
    name: Carry-Me
    img: systems/iron-threshold/icons/game/ghost.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monCarryMe000000
    description: <p>A small voice at knee height, asking if you are going far.</p>
    weight: 4
    range: [71, 74]
    drawn: false
  - _id: metObreyAmadan00
    type: document
    name: Obrey Amadan
    img: systems/iron-threshold/icons/game/evil-tree.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monObreyAmadan00
    description: <p>A dead tree beside the path. On the way back it is on the other side.</p>
    weight: 3
    range: [75, 77]
    drawn: false
  - _id: metStoneShifter0
    type: document
    name: Stone-Shifter
    img: systems/iron-threshold/icons/game/spark-spirit.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monStoneShifter0
    description: <p>Hurrying toward you with a question.</p>
    weight: 3
    range: [78, 80]
    drawn: false
  - _id: metLongHorse0000
    type: document
    name: The Long Horse
    img: systems/iron-threshold/icons/game/horse-head.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monLongHorse0000
    description: <p>Grazing by the ford, just when everyone's feet hurt.</p>
    weight: 3
    range: [81, 83]
    drawn: false
  - _id: metPeatBride0000
    type: document
    name: The Peat Bride
    img: systems/iron-threshold/icons/game/cowled.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monPeatBride0000
    description: <p>Asking whether the barley is in.</p>
    weight: 3
    range: [84, 86]
    drawn: false
  - _id: metEelMoot000000
    type: document
    name: Eel-Moot
    img: systems/iron-threshold/icons/game/eel.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monEelMoot000000
    description: <p>In session, across the causeway.</p>
    weight: 3
    range: [87, 89]
    drawn: false
  - _id: metFurnaceCalf00
    type: document
    name: Furnace Calf
    img: systems/iron-threshold/icons/game/bull.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monFurnaceCalf00
    description: <p>Has just caught sight of your mail, and is overjoyed.</p>
    weight: 3
    range: [90, 92]
    drawn: false
  - _id: metSunkBell00000
    type: document
    name: The Sunk Bell
    img: systems/iron-threshold/icons/game/ringing-bell.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monSunkBell00000
    description: <p>Standing in the road, dripping. Somebody inside is knocking.</p>
    weight: 3
    range: [93, 95]
    drawn: false
  - _id: metUnfinishedShi
    type: document
    name: The Unfinished Ship
    img: systems/iron-threshold/icons/game/drakkar.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monUnfinishedShi
    description: <p>Drawn up in a meadow, a long way from the water.</p>
    weight: 5
    range: [96, 100]
    drawn: false
