import hunt from "../../cases/boar-hunt.json" with { type: "json" };
import { loadDice } from "../../../stand-in/harness.js";
import { actorValue, click, d20, declare, endFight, openBoard, press, proceed, select, setUnaware } from "./play.js";

const NAMES = Object.fromEntries(hunt.record.fighters.map(({ id, name }) => [id, name]));

/** The case's declaration, with names for ids. Ragnar's one deed is to change his bow for his spear. */
function named({ by, attacks, coop, ...rest }) {
  return {
    ...rest,
    by: NAMES[by],
    attacks: attacks?.map((attack) => ({ ...attack, target: NAMES[attack.target] })),
    coop: coop && { ...coop, to: NAMES[coop.to] },
    wield: rest.do && ["Spear"],
  };
}

/** The faces in the order that a Roll takes them: the starting dice, then one for each 6. */
function pools(rolls, order) {
  return order.flatMap((id) => rolls[id]?.faces ?? []);
}

/**
 * Plays the published hunt by clicks on a "practice" table, and gives the boar's Health after each round.
 * `pause(round, step)` is awaited when the dice are "placed" and when the round is "closed".
 */
export async function playBoarHunt(table, pause = async (_round, _step, _pages) => {}) {
  const gm = await table.join("GM");
  const pages = { boar: gm, snorri: await table.join("Player 1"), ragnar: await table.join("Player 2") };
  const joined = await gm.evaluate(() => game.combat.combatants.map(({ name }) => name.toLowerCase()));
  await openBoard(table, gm);
  await setUnaware(table, gm, "Snorri");
  await setUnaware(table, gm, "Boar");

  const health = [];
  for (const [index, round] of hunt.record.rounds.entries()) {
    // The arrow has woken the boar; the GM wakes Snorri.
    if (index === 2) await setUnaware(table, gm, "Snorri");
    await proceed(table, gm, index ? "Next round" : "Begin the fight", pools(round.rolls, joined));
    const ties = joined.flatMap((id) => round.tieBreaks?.[id] ?? []).map(d20);
    const hunters = ["snorri", "ragnar"].filter((id) => round.rolls[id]);
    for (const id of hunters) {
      const { rage } = round.rolls[id];
      await loadDice(gm, [...(rage ?? []), ...(id === hunters.at(-1) ? ties : [])]);
      await select(table, pages[id], NAMES[id]);
      await press(table, pages[id], rage ? "Rage die" : "No Rage");
    }
    for (const declaration of round.declarations) {
      await declare(table, pages[declaration.by], named(declaration), { commit: false });
      await pause(index + 1, `placed ${declaration.by}`, pages);
      await click(table, pages[declaration.by].locator(".round-board [data-action=commit]"));
    }
    await proceed(table, gm, "Resolve");
    if (round.saves) await proceed(table, gm, "Make the rolls", [d20(round.saves.boar)]);
    health.push(await actorValue(gm, "Boar", "health.value"));
    await pause(index + 1, "closed", pages);
  }
  await endFight(table, gm, [...hunt.record.rageRolls.snorri, ...hunt.record.rageRolls.ragnar]);
  return health;
}
