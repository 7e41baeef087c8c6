_id: tableFarmland000
name: "Encounters: Farmland"
img: systems/iron-threshold/icons/game/viking-longhouse.svg
description: >-
  <p>Steadings, lanes and home fields, mostly after dark. Up to 70 is mortal; above that, the higher the worse. Show
  the signs first.</p>
formula: 1d100
replacement: true
displayRoll: true
flags: { iron-threshold: { habitat: farmland } }
results:
  - _id: metBattleRavens0
    type: document
    name: Battle Ravens
    img: systems/iron-threshold/icons/game/crow-dive.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monBattleRavens0
    description: <p>[[1d2]] of them. Walking behind you along the path, thirty of them, on foot.</p>
    weight: 7
    range: [1, 7]
    drawn: false
  - _id: metBearShirt0000
    type: document
    name: Bear-Shirt
    img: systems/iron-threshold/icons/game/bear-face.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monBearShirt0000
    description: <p>Sitting on a rock, shivering, his teeth starting to chatter. There is still time to leave.</p>
    weight: 7
    range: [8, 14]
    drawn: false
  - _id: metBenchGuard000
    type: document
    name: Bench Guard
    img: systems/iron-threshold/icons/game/dwarf-helmet.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monBenchGuard000
    description: <p>[[1d3+1]] of them. Collecting what their lord says he is owed.</p>
    weight: 7
    range: [15, 21]
    drawn: false
  - _id: metGrownChangeli
    type: document
    name: Grown Changeling
    img: systems/iron-threshold/icons/game/double-face-mask.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monGrownChangeli
    description: <p>Alone, practising expressions in a water butt.</p>
    weight: 7
    range: [22, 28]
    drawn: false
  - _id: metHallBurner000
    type: document
    name: Hall-Burner
    img: systems/iron-threshold/icons/game/arson.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monHallBurner000
    description: <p>[[1d4+2]] of them. Asking the way to the farm where you slept last night.</p>
    weight: 7
    range: [29, 35]
    drawn: false
  - _id: metHazelFieldMan
    type: document
    name: Hazel-Field Man
    img: systems/iron-threshold/icons/game/swordman.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monHazelFieldMan
    description: <p>Has just heard one of you say something about his mother.</p>
    weight: 7
    range: [36, 42]
    drawn: false
  - _id: metOarHand000000
    type: document
    name: Oar-Hand
    img: systems/iron-threshold/icons/game/viking-helmet.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monOarHand000000
    description: <p>[[2d4]] of them. Driving somebody's cattle toward the water, and arguing about shares.</p>
    weight: 7
    range: [43, 49]
    drawn: false
  - _id: metScornPoet0000
    type: document
    name: Scorn-Poet
    img: systems/iron-threshold/icons/game/lyre.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monScornPoet0000
    description: <p>Footsore, between patrons, and willing to be insulted into a commission.</p>
    weight: 7
    range: [50, 56]
    drawn: false
  - _id: metUntoldBees000
    type: document
    name: Untold Bees
    img: systems/iron-threshold/icons/game/bee.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monUntoldBees000
    description: <p>Standing in a gateway, in roughly the shape of a short woman.</p>
    weight: 7
    range: [57, 63]
    drawn: false
  - _id: metYardGander000
    type: document
    name: Yard Gander
    img: systems/iron-threshold/icons/game/goose.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monYardGander000
    description: <p>Between you and the door.</p>
    weight: 7
    range: [64, 70]
    drawn: false
  - _id: metAuntNeedle000
    type: document
    name: Aunt Needle
    img: systems/iron-threshold/icons/game/sewing-needle.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monAuntNeedle000
    description: <p>Measuring one of you by eye.</p>
    weight: 2
    range: [71, 72]
    drawn: false
  - _id: metCarryMe000000
    type: document
    name: Carry-Me
    img: systems/iron-threshold/icons/game/ghost.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monCarryMe000000
    description: <p>A small voice at knee height, asking if you are going far.</p>
    weight: 2
    range: [73, 74]
    drawn: false
  - _id: metChestSitter00
    type: document
    name: Chest-Sitter
    img: systems/iron-threshold/icons/game/haunting.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monChestSitter00
    description: <p>Tonight, on whoever takes the second watch.</p>
    weight: 2
    range: [75, 76]
    drawn: false
  - _id: metChurchyardSow
    type: document
    name: Churchyard Sow
    img: systems/iron-threshold/icons/game/pig.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monChurchyardSow
    description: <p>Rooting, with a sound of scissors.</p>
    weight: 2
    range: [77, 78]
    drawn: false
  - _id: metMilkThief0000
    type: document
    name: Milk-Thief
    img: systems/iron-threshold/icons/game/maggot.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monMilkThief0000
    description: <p>A grey bolster, bounding over the skyline, calling for Mummy.</p>
    weight: 2
    range: [79, 80]
    drawn: false
  - _id: metPostHoleDog00
    type: document
    name: Post-Hole Dog
    img: systems/iron-threshold/icons/game/sitting-dog.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monPostHoleDog00
    description: <p>Lying across a gap between two stones, ears up.</p>
    weight: 2
    range: [81, 82]
    drawn: false
  - _id: metStoneShifter0
    type: document
    name: Stone-Shifter
    img: systems/iron-threshold/icons/game/spark-spirit.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monStoneShifter0
    description: <p>Hurrying toward you with a question.</p>
    weight: 1
    range: [83, 83]
    drawn: false
  - _id: metTallowGuest00
    type: document
    name: Tallow Guest
    img: systems/iron-threshold/icons/game/candle-skull.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monTallowGuest00
    description: <p>Already in the hut, with its back to you. It moves up to make room.</p>
    weight: 1
    range: [84, 84]
    drawn: false
  - _id: metLastSheaf0000
    type: document
    name: The Last Sheaf
    img: systems/iron-threshold/icons/game/scarecrow.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monLastSheaf0000
    description: <p>One stook, in a field cleared a month ago. It was farther off just now.</p>
    weight: 1
    range: [85, 85]
    drawn: false
  - _id: metPeatBride0000
    type: document
    name: The Peat Bride
    img: systems/iron-threshold/icons/game/cowled.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monPeatBride0000
    description: <p>Asking whether the barley is in.</p>
    weight: 1
    range: [86, 86]
    drawn: false
  - _id: metRakeAndBroom0
    type: document
    name: Rake-and-Broom
    img: systems/iron-threshold/icons/game/broom.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monRakeAndBroom0
    description: <p>Resting on a wall, asking how many live at the next place.</p>
    weight: 3
    range: [87, 89]
    drawn: false
  - _id: metRoofRider0000
    type: document
    name: Roof-Rider
    img: systems/iron-threshold/icons/game/dread-skull.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monRoofRider0000
    description: <p>On the roof of the only shelter for miles.</p>
    weight: 2
    range: [90, 91]
    drawn: false
  - _id: metUnbiddenQuern
    type: document
    name: The Unbidden Quern
    img: systems/iron-threshold/icons/game/stone-wheel.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monUnbiddenQuern
    description: <p>Coming down the road, upright, about as fast as a trotting horse.</p>
    weight: 2
    range: [92, 93]
    drawn: false
  - _id: metWoolTitheCat0
    type: document
    name: Wool-Tithe Cat
    img: systems/iron-threshold/icons/game/hollow-cat.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monWoolTitheCat0
    description: <p>Washing, on top of the church.</p>
    weight: 2
    range: [94, 95]
    drawn: false
  - _id: metThreeAtTheLoo
    type: document
    name: The Three at the Loom
    img: systems/iron-threshold/icons/game/spinning-wheel.svg
    documentUuid: Compendium.iron-threshold.bestiary.Actor.monThreeAtTheLoo
    description: "<p>Through a chink in a wall: a pattern with your colours in it.</p>"
    weight: 5
    range: [96, 100]
    drawn: false
