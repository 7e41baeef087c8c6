_id: itemMaul00000000
name: Quarry maul
type: weapon
img: systems/iron-threshold/icons/game/warhammer.svg
system:
  format: 1
  tags: [blunt]
  description: <p>Made for splitting stone that keeps still.</p>
  huge: true
  hands: 2
  attackBonus: -2
  damageBonus: 6
  slots: 4
  price: 20
