_id: itemSaltersRake0
name: Salter's rake
type: weapon
img: systems/iron-threshold/icons/game/trident.svg
system:
  format: 1
  description: >-
    <p>Thirty years in the pans have furred its teeth with salt as hard as glass.</p>
  attackBonus: -1
  hands: 2
  tags: [salt]
  price: 4
