_id: itemArmRing00000
name: Champion’s arm-ring
type: gear
img: systems/iron-threshold/icons/game/ring.svg
system:
  format: 1
  description: "<p>Twisted gold, given in a hall before witnesses. It is hard to
    fight badly while wearing it: +1 Attack.</p>"
  slots: 0
  price: 400
effects:
  - _id: efctArmRing00000
    name: Champion’s arm-ring
    img: systems/iron-threshold/icons/game/ring.svg
    transfer: true
    changes:
      - key: system.bonuses.attack
        mode: 2
        value: "1"
