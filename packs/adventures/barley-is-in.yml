_id: advBarleyIsIn000
name: The Barley Is In
img: systems/iron-threshold/assets/maps/moss-end.svg
caption: <p>A boar hunt, and what the boar dug up.</p>
description: >-
  <p>Two short hunts that teach the game by play, for four level-0 characters and about two hours. It brings a
  journal, three scenes, four ready characters and both monsters.</p><p>After importing, open the journal <em>The Barley
  Is In</em> and read its first page.</p>
folders:
  - { _id: advActorFolder00, name: The Barley Is In, type: Actor }
  - { _id: advSceneFolder00, name: The Barley Is In, type: Scene, sorting: m }
journal:
  - { _id: advJournal000000, name: The Barley Is In, markdown: packs/adventures/barley-is-in.md }
actors:
  - { _id: advSnorri0000000, from: characters.charSnorri000000, folder: advActorFolder00 }
  - { _id: advRagnar0000000, from: characters.charRagnar000000, folder: advActorFolder00 }
  - { _id: advHervor0000000, from: characters.charHervor000000, folder: advActorFolder00 }
  - { _id: advEyvind0000000, from: characters.charEyvind000000, folder: advActorFolder00 }
  - { _id: advBoar000000000, from: bestiary.monBoar000000000, folder: advActorFolder00 }
  - { _id: advPeatBride0000, from: bestiary.monPeatBride0000, folder: advActorFolder00 }
items:
  - { _id: advRowanStake000, from: items.itemRowanStake00 }
# The Bride's tokens are linked, so that broken seals and revealed facts follow her from the hall to the moss.
scenes:
  - _id: advThicket000000
    name: The Thicket
    folder: advSceneFolder00
    sort: 100000
    navigation: true
    navOrder: 1
    journal: advJournal000000
    background: { src: systems/iron-threshold/assets/maps/thicket.svg }
    thumb: systems/iron-threshold/assets/maps/thicket.svg
    backgroundColor: "#14170f"
    width: 2400
    height: 1600
    padding: 0
    grid: { type: 1, size: 100, distance: 2, units: m, alpha: 0.12 }
    tokenVision: false
    tokens:
      - { _id: tok1Snorri000000, actorId: advSnorri0000000, x: 300, y: 800 }
      - { _id: tok1Ragnar000000, actorId: advRagnar0000000, x: 300, y: 700 }
      - { _id: tok1Hervor000000, actorId: advHervor0000000, x: 300, y: 900 }
      - { _id: tok1Eyvind000000, actorId: advEyvind0000000, x: 300, y: 600 }
      - { _id: tok1Boar00000000, actorId: advBoar000000000, x: 1800, y: 700 }
    notes:
      - _id: pin1000000000000
        page: Before you start
        x: 150
        y: 650
        iconSize: 64
        texture: { src: systems/iron-threshold/icons/game/open-book.svg }
      - _id: pin1000000000001
        page: The boar hunt
        x: 1450
        y: 700
        iconSize: 64
        texture: { src: systems/iron-threshold/icons/game/open-book.svg }
  - _id: advMossEnd000000
    name: Moss End
    folder: advSceneFolder00
    sort: 200000
    navigation: true
    navOrder: 2
    journal: advJournal000000
    background: { src: systems/iron-threshold/assets/maps/moss-end.svg }
    thumb: systems/iron-threshold/assets/maps/moss-end.svg
    backgroundColor: "#14170f"
    width: 2400
    height: 1600
    padding: 0
    grid: { type: 1, size: 100, distance: 2, units: m, alpha: 0.12 }
    tokenVision: false
    tokens:
      - { _id: tok2Snorri000000, actorId: advSnorri0000000, x: 1300, y: 400 }
      - { _id: tok2Ragnar000000, actorId: advRagnar0000000, x: 900, y: 400 }
      - { _id: tok2Hervor000000, actorId: advHervor0000000, x: 1400, y: 700 }
      - { _id: tok2Eyvind000000, actorId: advEyvind0000000, x: 800, y: 700 }
      - { _id: tok2PeatBride000, actorId: advPeatBride0000, actorLink: true, x: 1100, y: 900, hidden: true }
    notes:
      - _id: pin2000000000000
        page: The harvest supper
        x: 1550
        y: 450
        iconSize: 64
        texture: { src: systems/iron-threshold/icons/game/open-book.svg }
      - _id: pin2000000000001
        page: A day to ask questions
        x: 430
        y: 1450
        iconSize: 64
        texture: { src: systems/iron-threshold/icons/game/open-book.svg }
  - _id: advBlackMoss0000
    name: The Black Moss
    folder: advSceneFolder00
    sort: 300000
    navigation: true
    navOrder: 3
    journal: advJournal000000
    background: { src: systems/iron-threshold/assets/maps/black-moss.svg }
    thumb: systems/iron-threshold/assets/maps/black-moss.svg
    backgroundColor: "#14170f"
    width: 2400
    height: 1600
    padding: 0
    grid: { type: 1, size: 100, distance: 2, units: m, alpha: 0.12 }
    tokenVision: false
    tokens:
      - { _id: tok3Snorri000000, actorId: advSnorri0000000, x: 400, y: 800 }
      - { _id: tok3Hervor000000, actorId: advHervor0000000, x: 300, y: 800 }
      - { _id: tok3Ragnar000000, actorId: advRagnar0000000, x: 200, y: 800 }
      - { _id: tok3Eyvind000000, actorId: advEyvind0000000, x: 200, y: 700 }
      - { _id: tok3PeatBride000, actorId: advPeatBride0000, actorLink: true, x: 1600, y: 700 }
    notes:
      - _id: pin3000000000000
        page: The Black Moss
        x: 350
        y: 650
        iconSize: 64
        texture: { src: systems/iron-threshold/icons/game/open-book.svg }
      - _id: pin3000000000001
        page: Afterwards
        x: 2050
        y: 850
        iconSize: 64
        texture: { src: systems/iron-threshold/icons/game/open-book.svg }
