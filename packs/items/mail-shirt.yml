_id: itemMailShirt000
name: Mail shirt
type: armor
img: systems/iron-threshold/icons/game/chain-mail.svg
system:
  format: 1
  description: <p>Twenty thousand rings, and each one riveted.</p>
  kind: medium
  bonus: 5
  slots: 3
  price: 60
