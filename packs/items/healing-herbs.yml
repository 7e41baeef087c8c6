_id: itemHerbs0000000
name: Healing herbs
type: gear
img: systems/iron-threshold/icons/game/herbs-bundle.svg
system:
  format: 1
  description: <p>Yarrow, leek and plantain, chewed and packed into the wound.</p>
  consumable: true
  slots: 0
  heals: 1d6
  price: 8
