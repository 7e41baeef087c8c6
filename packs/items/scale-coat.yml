_id: itemScale0000000
name: Scale coat
type: armor
img: systems/iron-threshold/icons/game/scale-mail.svg
system:
  format: 1
  description: <p>Horn and iron scales, sewn to linen. It rattles.</p>
  kind: medium
  bonus: 5
  slots: 4
  price: 35
