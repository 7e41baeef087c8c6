_id: itemFlintSteel00
name: Flint and steel
type: gear
img: systems/iron-threshold/icons/game/flint-spark.svg
system:
  format: 1
  description: <p>With a twist of dry fungus for tinder.</p>
  slots: 0
  price: 1
