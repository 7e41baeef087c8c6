import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { mirror, report, rules, sideBySide, type Job } from "./support/fights.ts";

const ROLLS = 5000;
const PASSES = 41;

function fighterRounds(tactic: string, fights: number): Job {
  return (seed) => rules.simulateEncounter(mirror(4), { fights, seed, tactics: { a: tactic, b: tactic } }).turns;
}

function library(): number {
  let total = 0;
  for (let roll = 0; roll < ROLLS; roll++) total += new DiceRoll("2d6!").total;
  if (total < 2 * ROLLS) throw new Error("The library rolled nothing.");
  return ROLLS;
}

/** One fighter's whole round (roll, decide, resolve) in a four-against-four fight, beside a dice library's one roll. */
export async function run(): Promise<void> {
  const jobs = { library, plain: fighterRounds("plain", 2000), cunning: fighterRounds("cunning", 300) };
  const time = sideBySide(jobs, PASSES);
  console.log(`rpg-dice-roller, new DiceRoll("2d6!").total: ${time("library").toFixed(1)} µs`);
  for (const [tactic, most] of [
    ["plain", 0.1],
    ["cunning", 1],
  ] as const) {
    const share = time(tactic) / time("library");
    const figure = `A fighter's round, ${tactic}: ${time(tactic).toFixed(2)} µs, ${share.toFixed(3)} of that roll`;
    report(figure, `at most ${most}`, share <= most);
  }
}
