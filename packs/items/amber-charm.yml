_id: itemAmberCharm00
name: Amber charm
type: gear
img: systems/iron-threshold/icons/game/gem-pendant.svg
system:
  format: 1
  description: <p>A fly has been safe inside it since before there were people. It
    adds 1 to saves.</p>
  slots: 0
  price: 150
effects:
  - _id: efctAmberCharm00
    name: Amber charm
    img: systems/iron-threshold/icons/game/gem-pendant.svg
    transfer: true
    changes:
      - key: system.bonuses.saves
        mode: 2
        value: "1"
