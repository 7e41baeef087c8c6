_id: itemSalt00000000
name: Bag of salt
type: gear
img: systems/iron-threshold/icons/game/powder-bag.svg
system:
  format: 1
  description: <p>It keeps meat in, and some of the dead out.</p>
  consumable: true
  slots: 0
  price: 2
