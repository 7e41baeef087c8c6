_id: itemHolyWater000
name: Water from a holy well
type: gear
img: systems/iron-threshold/icons/game/holy-water.svg
system:
  format: 1
  description: <p>Whoever is sprinkled with it is blessed for three rounds.</p>
  consumable: true
  slots: 0
  price: 25
effects:
  - _id: efctHolyWater000
    name: Blessed
    img: systems/iron-threshold/icons/game/holy-water.svg
    transfer: false
    statuses:
      - blessed
    flags:
      iron-threshold:
        rounds: 3
    changes: []
