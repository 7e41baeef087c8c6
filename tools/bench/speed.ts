import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { report } from "../report.ts";
import { mirror, rules, sideBySide } from "./support/fights.ts";

const ROLLS = 5000;
const PASSES = 41;
const MOST = 1.5;

function cunning(seed: number): number {
  return rules.simulateEncounter(mirror(4), { fights: 300, seed, tactics: { a: "cunning", b: "cunning" } }).turns;
}

function library(): number {
  let total = 0;
  for (let roll = 0; roll < ROLLS; roll++) total += new DiceRoll("2d6!").total;
  if (total < 2 * ROLLS) throw new Error("The library rolled nothing.");
  return ROLLS;
}

/** One fighter's whole round (roll, decide, resolve) in a four-against-four fight, beside a dice library's one roll. */
export async function run(): Promise<void> {
  const time = sideBySide({ library, cunning }, PASSES);
  console.log(`rpg-dice-roller, new DiceRoll("2d6!").total: ${time("library").toFixed(1)} µs`);
  const share = time("cunning") / time("library");
  const figure = `A cunning fighter's round: ${time("cunning").toFixed(1)} µs, ${share.toFixed(2)} of that roll`;
  report(figure, `at most ${MOST}`, share <= MOST);
}
