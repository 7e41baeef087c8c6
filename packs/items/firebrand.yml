_id: itemFirebrand000
name: Firebrand
type: weapon
img: systems/iron-threshold/icons/game/primitive-torch.svg
system:
  format: 1
  description: <p>A stave wound with pitched rags. A poor club, but it burns.</p>
  attackBonus: -1
  tags:
    - fire
  price: 1
