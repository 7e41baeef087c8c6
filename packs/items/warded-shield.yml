_id: itemWardShield00
name: Warded shield
type: armor
img: systems/iron-threshold/icons/game/magic-shield.svg
system:
  format: 1
  description: <p>Runes are painted inside the rim, where only the bearer can read
    them. They add 1 to saves.</p>
  kind: shield
  bonus: 1
  price: 250
effects:
  - _id: efctWardShield00
    name: Warded shield
    img: systems/iron-threshold/icons/game/magic-shield.svg
    transfer: true
    changes:
      - key: system.bonuses.saves
        mode: 2
        value: "1"
