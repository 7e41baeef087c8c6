_id: itemStaff0000000
name: Staff
type: weapon
img: systems/iron-threshold/icons/game/wizard-staff.svg
system:
  format: 1
  tags: [blunt]
  description: <p>Taller than its bearer, and quicker than it looks.</p>
  hands: 2
  attackBonus: 1
  price: 1
