_id: itemBandages0000
name: Bandages
type: gear
img: systems/iron-threshold/icons/game/bandage-roll.svg
system:
  format: 1
  description: <p>Boiled linen and bog moss.</p>
  consumable: true
  quantity: 2
  slots: 0
  heals: 1d4
  price: 2
