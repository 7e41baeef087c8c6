_id: itemClub00000000
name: Club
type: weapon
img: systems/iron-threshold/icons/game/wood-club.svg
system:
  format: 1
  tags: [blunt]
  description: <p>A root-knot of blackthorn. It costs nothing but the walk.</p>
  attackBonus: -1
