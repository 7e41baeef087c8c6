/** Small fights, one after another, on one practice table. Everyone has Attack 10 and Defense 11, and is in reach. */
import { loadDice } from "../../../stand-in/harness.js";
import { openBoard, press, proceed } from "./play.js";

async function lay({ heroes, foes }) {
  for (const combat of game.combats.contents) await combat.delete();
  await standIn.idle();
  const scene = game.scenes.current;
  await scene.deleteEmbeddedDocuments("Token", [...scene.tokens.keys()]);
  const tokens = [];
  for (const [name, combatDice] of Object.entries(heroes)) {
    const actor = game.actors.getName(name);
    await actor.deleteEmbeddedDocuments("ActiveEffect", [...actor.effects.keys()]);
    await actor.update({ system: { combatDice, health: { value: 20 } } });
    tokens.push(await actor.getTokenDocument({ x: 0, y: 0 }));
  }
  const overrides = { mortal: { combatDice: 2, baseAttack: 10, baseDefense: 11, health: 20 } };
  for (const { copies = 1, system, ...data } of foes) {
    const actor = await Actor.create({ type: "monster", ...data, system: { overrides, morale: null, ...system } });
    for (let copy = 0; copy < copies; copy++) tokens.push(await actor.getTokenDocument({ x: 0, y: 0 }));
  }
  const combat = await Combat.create({ active: true, scene: scene.id });
  await TokenDocument.createCombatants(await scene.createEmbeddedDocuments("Token", tokens), { combat });
}

/** `heroes` gives each one's roll, by name, and each foe has its `faces`. It stops at the Rage choice, unless `declare`. */
export async function skirmish(table, gm, heroes, foes, { declare = true } = {}) {
  const sizes = Object.entries(heroes).map(([name, faces]) => [name, faces.filter((face) => face !== 6).length]);
  await loadDice(gm, []);
  await gm.evaluate(lay, { heroes: Object.fromEntries(sizes), foes: foes.map(({ faces: _faces, ...foe }) => foe) });
  await table.settled();
  await openBoard(table, gm);
  await proceed(table, gm, "Begin the fight", [...Object.values(heroes), ...foes.map(({ faces }) => faces)].flat());
  if (declare) await press(table, gm, "Start declaring");
}

export const takeNotices = (page) =>
  page.evaluate(() => standIn.records.notifications.splice(0).map(({ message }) => message));

/** Does something to a fighter's combatant on the GM's page. `act` gets the combatant, and cannot use outer variables. */
export async function meddle(table, gm, name, act) {
  const combatant = await gm.evaluateHandle((wanted) => game.combat.combatants.getName(wanted), name);
  await gm.evaluate(act, combatant);
  await table.settled();
}
