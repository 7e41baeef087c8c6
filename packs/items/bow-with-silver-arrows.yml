_id: itemSilverBow000
name: Bow with silver arrows
type: weapon
img: systems/iron-threshold/icons/game/bow-arrow.svg
system:
  format: 1
  description: <p>Six arrows, each headed with a beaten coin. Go and find them
    afterwards.</p>
  ranged: true
  hands: 2
  tags:
    - silver
  uses:
    value: 6
    max: 6
  price: 36
