_id: itemRedCap000000
name: Red-cap mushrooms
type: gear
img: systems/iron-threshold/icons/game/mushroom-gills.svg
system:
  format: 1
  description: <p>Whoever eats them is raging for three rounds, and remembers little.</p>
  consumable: true
  slots: 0
  price: 10
effects:
  - _id: efctRedCap000000
    name: Raging
    img: systems/iron-threshold/icons/game/mushroom-gills.svg
    transfer: false
    statuses:
      - raging
    flags:
      iron-threshold:
        rounds: 3
    changes: []
