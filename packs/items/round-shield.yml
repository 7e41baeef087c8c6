_id: itemRoundShield0
name: Round shield
type: armor
img: systems/iron-threshold/icons/game/viking-shield.svg
system:
  format: 1
  description: <p>Limewood, rawhide and an iron boss.</p>
  kind: shield
  bonus: 1
  price: 4
