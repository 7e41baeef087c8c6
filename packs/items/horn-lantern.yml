_id: itemLantern00000
name: Horn lantern
type: gear
img: systems/iron-threshold/icons/game/old-lantern.svg
system:
  format: 1
  description: <p>A tallow flame behind scraped horn. Wind does not trouble it.</p>
  price: 5
  light:
    bright: 4
    dim: 8
    minutes: 240
