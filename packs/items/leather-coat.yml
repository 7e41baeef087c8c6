_id: itemLeather00000
name: Leather coat
type: armor
img: systems/iron-threshold/icons/game/leather-armor.svg
system:
  format: 1
  description: <p>Ox hide over felted wool.</p>
  kind: light
  bonus: 3
  price: 8
