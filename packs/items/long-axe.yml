_id: itemLongAxe00000
name: Long axe
type: weapon
img: systems/iron-threshold/icons/game/battle-axe.svg
system:
  format: 1
  family: axe
  description: <p>A thin, wide blade on a haft that reaches the chin. It leaves no
    hand for a shield.</p>
  hands: 2
  damageBonus: 2
  slots: 2
  price: 10
