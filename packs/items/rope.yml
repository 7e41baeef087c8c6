_id: itemRope00000000
name: Rope
type: gear
img: systems/iron-threshold/icons/game/rope-coil.svg
system:
  format: 1
  description: <p>Fifteen metres of walrus hide.</p>
  price: 2
