_id: itemTorch0000000
name: Torch
type: gear
img: systems/iron-threshold/icons/game/torch.svg
system:
  format: 1
  description: <p>An hour of light, ten metres wide.</p>
  consumable: true
  quantity: 3
  slots: 0
  price: 1
  light:
    bright: 5
    dim: 10
    minutes: 60
