_id: itemLamellar0000
name: Lamellar and helm
type: armor
img: systems/iron-threshold/icons/game/lamellar.svg
system:
  format: 1
  description: <p>Laced plates from the emperor’s guard, brought home along the rivers.</p>
  kind: heavy
  bonus: 7
  slots: 5
  price: 200
