/** Runs of blows and rounds: played as a table would, with ledgers, and again on the bare engine to compare with. */
import { pendingRolls } from "../../../src/rules/combat/aftermath.ts";
import { awaited, nextDeclarer } from "../../../src/rules/combat/declare.ts";
import { TIE_BREAK } from "../../../src/rules/combat/dice.ts";
import * as L from "../../../src/rules/combat/round-log.ts";
import { makePendingRolls, restoreRolling } from "../../../src/rules/combat/live-dice.ts";
import { advance } from "../../../src/rules/combat/machine.ts";
import { mayRoll, poolSize } from "../../../src/rules/combat/roll.ts";
import { createFight, fighterIn, vitality } from "../../../src/rules/combat/state.ts";
import { rollPool } from "../../../src/rules/dice/pool.ts";
import { seededDice } from "../../../src/rules/dice/source.ts";
import { decide } from "../../../src/rules/tactics/decide.ts";
import { IN_MELEE } from "../../../src/rules/tactics/situation.ts";

const NUMBERS = { combatDice: 3, baseAttack: 9, baseDefense: 12, stomach: 12 };
const mortal = (id, side, health, more) => ({ id, side, ...NUMBERS, health, most: health, ...more });
const VENOM = { id: "venom", trigger: "hit", target: "victim", save: "stomach", condition: "poisoned", rounds: 2 };
const CURSE = { id: "curse", trigger: "fell", target: "enemies", condition: "doomed" };
const SPORES = {
  id: "spores",
  trigger: "lostShp",
  moreThan: 2,
  target: "victim",
  damage: "1d6",
  condition: "weakened",
};
const supernatural = (id, shp, more, mode) => {
  return { id, side: "foes", ...NUMBERS, supernatural: { shp, threshold: 6, mode }, most: shp, ...more };
};

export const CAST = [
  mortal("ann", "party", 50, { grit: 10, weapons: [{ id: "spear", uses: 9 }] }),
  mortal("bo", "party", 35, { grit: 10 }),
  mortal("wolf", "foes", 20, { morale: 7, abilities: [VENOM] }),
  supernatural("tree", 9, { abilities: [SPORES, CURSE] }, "perRound"),
  supernatural("wight", 6, {
    wards: [{ id: "mist", type: "absorption", amount: 12, per: "fight" }],
    seals: [{ id: "brand", tag: "fire", mortal: true }],
  }),
];

const OPTIONS = { fallAtOnce: true };
const ACTORS = Object.fromEntries(CAST.map(({ id }) => [id, id]));
/** Nobody ties twice. */
const TIE_BREAKS = Object.fromEntries(CAST.map(({ id }, index) => [id, [index + 1]]));

/** Besides pools, a die shows a face that depends only on the seed and its sides, whenever it is rolled. */
const faceOf = (seed, sides) => 1 + ((seed * 7 + sides * 3) % sides);
export const rollerOf = (seed) => async (sides) => sides.map((die) => faceOf(seed, die));

/** What can be seen of a fighter on its sheet. */
export function sheetOf(fighter) {
  const { most, out, baseAttack, conditions = [], seals = [], weapons = [] } = fighter;
  const held = conditions.map(({ id, rounds }) => `${id} ${rounds}`).toSorted();
  const parts = [seals.map(({ broken }) => !!broken), weapons.map(({ uses }) => uses)];
  return { left: vitality(fighter), mortal: !fighter.supernatural, most, out, baseAttack, held, parts };
}

export const sheetsOf = (fighters) => Object.fromEntries(fighters.map((fighter) => [fighter.id, sheetOf(fighter)]));

/**
 * Plays moves on ledgers. A move is a blow, or "on" for the round's next stage. Gives the rounds, and a script of all
 * that people did: their pools, declarations and clicks.
 */
export async function playAtTable(seed, moves) {
  const [pools, roll] = [seededDice(seed), rollerOf(seed)];
  const opened = (ledger) => L.withRound(ledger, { tieBreaks: TIE_BREAKS });
  let table = await restoreRolling(opened(L.openRoundLog(CAST, OPTIONS)), roll);
  const edit = async (ledger) => (table = await restoreRolling(ledger, roll));
  const [rounds, script] = [[], []];

  async function goOn({ ledger, fight }) {
    if (fight.phase === "roll") {
      for (const fighter of fight.fighters.filter(mayRoll)) {
        const faces = rollPool(pools, poolSize(fighter));
        script.push({ type: "roll", fighter: fighter.id, faces });
        await edit(L.withPool(table.ledger, fighter.id, { faces }));
      }
      script.push({ type: "order" });
      await edit({ ...table.ledger, stage: "declare" });
    } else if (fight.phase === "declare" && awaited(fight)) {
      for (let count = 0, id; count < 3 && (id = awaited(table.fight)); count++) {
        const declaration = decide(table.fight, fighterIn(table.fight, id), "savage", IN_MELEE);
        script.push({ type: "declare", declaration });
        await edit(L.withDeclaration(table.ledger, declaration));
      }
    } else if (fight.phase === "declare") {
      script.push({ type: "resolve" });
      await edit({ ...ledger, stage: "resolved" });
    } else {
      script.push({ type: "next" });
      rounds.push({ ledger, actors: ACTORS });
      await edit(opened(L.nextRoundLog(ledger)));
    }
  }

  for (const [index, move] of moves.entries()) {
    if (move === "on") await goOn(table);
    else {
      const event = { type: "damage", ...move, id: `blow ${index}` };
      script.push({ type: "event", event });
      await edit(L.withEvent(table.ledger, table.fight, event));
    }
    table = await makePendingRolls(table, roll);
  }
  return { rounds: [...rounds, { ledger: table.ledger, actors: ACTORS }], script, fight: table.fight };
}

/** Plays a script on the engine alone. Whoever it has no declaration for does nothing. It throws where it is illegal. */
export function playOnEngine(seed, script) {
  const fight = createFight(CAST, OPTIONS);
  const dice = (id, purpose, sides) => (purpose === TIE_BREAK ? TIE_BREAKS[id] : sides.map((die) => faceOf(seed, die)));
  const run = (command) => advance(fight, command, dice);
  for (const command of script) {
    const by = command.declaration?.by ?? null;
    const isTurn = command.type === "resolve" || (by && fight.revising !== by);
    for (let next; isTurn && (next = nextDeclarer(fight)) && next !== by;)
      run({ type: "declare", declaration: { by: next, release: true } });
    run(command);
    for (let ask; (ask = pendingRolls(fight)[0]);) run({ type: "answer", fighter: ask.fighter, purpose: ask.purpose });
  }
  return fight.fighters.map(({ stats }) => stats);
}
