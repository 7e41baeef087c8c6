_id: itemMead00000000
name: Horn of mead
type: gear
img: systems/iron-threshold/icons/game/beer-horn.svg
system:
  format: 1
  description: <p>Stoppered with wax, and kept for when the legs give out.</p>
  consumable: true
  refreshes: 1d6
  price: 3
