_id: itemBedroll00000
name: Sleeping skins
type: gear
img: systems/iron-threshold/icons/game/sleeping-bag.svg
system:
  format: 1
  description: <p>Two sheepskins, sewn wool inwards.</p>
  price: 2
