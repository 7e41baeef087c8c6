_id: itemBearskin0000
name: Bearskin
type: armor
img: systems/iron-threshold/icons/game/fur-shirt.svg
system:
  format: 1
  description: <p>Heavy, rank and very warm. People step aside for it.</p>
  kind: light
  bonus: 3
  slots: 2
  price: 5
