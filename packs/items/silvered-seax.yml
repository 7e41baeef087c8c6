_id: itemSilverSeax00
name: Silvered seax
type: weapon
img: systems/iron-threshold/icons/game/sacrificial-dagger.svg
system:
  format: 1
  family: knife
  description: <p>Silver wire is hammered into the blade, for things that iron
    does not trouble.</p>
  damageBonus: -1
  sneak: 2
  tags:
    - silver
  price: 30
