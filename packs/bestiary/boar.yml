_id: monBoar000000000
name: Boar
type: monster
img: systems/iron-threshold/icons/game/boar.svg
prototypeToken:
  name: Boar
  actorLink: false
  disposition: -1
  displayBars: 40
  bar1: { attribute: health }
  bar2: { attribute: null }
  texture: { src: systems/iron-threshold/icons/game/boar.svg }
system:
  format: 1
  printed: { armorClass: 14, hitDice: 3, hp: 18, bestAttack: 2d4 }
  staticDie: 2
  familiarGround: true
  morale: null
  kinds: [beast]
  temperament: savage
  habitats: [forest, hills]
  signs: Turf ploughed up under the oaks, a wallow still cloudy, and bristles stuck in the bark at the height of your hip.
  weakness:
    text: It knows every root of its own thicket. Draw it into the open and it loses its static die.
    clues: |-
      Its tracks always circle back to the same thicket.
      The dogs that died all died in there. The one that met it in the barley came home.
  credit: Its numbers are those of the combat example of Lost Songs of the Nibelungs (The Disoriented Ranger).
  description: >-
    <p>An old tusker, grey along the spine, with a broken spearhead healed into its shoulder. It has been hunted before
    and has drawn its own conclusions. It does not run.</p>
  notes: >-
    <p>Untick <em>On familiar ground</em> when the hunters bring it to bay away from its thicket.</p>
  threat: An even fight for one level-0 character.
items:
  - _id: boarTusks0000000
    name: Tusks
    type: weapon
    img: systems/iron-threshold/icons/game/boar-tusks.svg
    system: { format: 1, natural: true, hands: 0, slots: 0 }
standard:
  threat: An even fight for one level-0 character.
