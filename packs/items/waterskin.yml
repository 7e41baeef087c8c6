_id: itemWaterskin000
name: Waterskin
type: gear
img: systems/iron-threshold/icons/game/waterskin.svg
system:
  format: 1
  description: <p>It holds a day’s water, and tastes of goat.</p>
  price: 1
