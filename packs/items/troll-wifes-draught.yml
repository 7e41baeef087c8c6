_id: itemDraught00000
name: Troll-wife’s draught
type: gear
img: systems/iron-threshold/icons/game/round-potion.svg
system:
  format: 1
  description: <p>Do not ask what is in it. Wounds close while you watch.</p>
  consumable: true
  heals: 2d6+2
  price: 60
