_id: itemIronBar00000
name: Iron bar
type: gear
img: systems/iron-threshold/icons/game/crowbar.svg
system:
  format: 1
  description: <p>It opens most things in the end.</p>
  price: 3
