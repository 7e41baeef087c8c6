_id: itemWarBow000000
name: War bow
type: weapon
img: systems/iron-threshold/icons/game/high-shot.svg
system:
  format: 1
  description: <p>Yew, and a lifetime’s practice to draw. It comes with twenty arrows.</p>
  ranged: true
  hands: 2
  damageBonus: 2
  slots: 2
  uses:
    value: 20
    max: 20
  price: 25
