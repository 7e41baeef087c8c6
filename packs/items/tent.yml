_id: itemTent00000000
name: Tent
type: gear
img: systems/iron-threshold/icons/game/camping-tent.svg
system:
  format: 1
  description: <p>Greased wool on a frame of poles. It sleeps four.</p>
  slots: 3
  price: 10
