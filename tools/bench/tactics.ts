import { report } from "../report.ts";
import { mirror, rules } from "./support/fights.ts";

const FIGHTS = 20_000;

function winRate(size: number, tactic: string, fights = FIGHTS): { rate: number; text: string } {
  const tactics = { a: tactic, b: "plain" };
  const rate = (rules.simulateEncounter(mirror(size), { fights, seed: 2718, tactics }).wins["a"] ?? 0) / fights;
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / fights);
  return { rate, text: `${(100 * rate).toFixed(1)}% ± ${(100 * margin).toFixed(1)}` };
}

/** How often each tactic beats `plain` in mirror fights. A draw is no win. */
export async function run(): Promise<void> {
  const band = winRate(4, "cunning");
  report(`cunning beats plain, four against four: ${band.text}`, "at least 96%", band.rate >= 0.96);
  const duel = winRate(1, "cunning");
  report(`cunning beats plain in a duel: ${duel.text}`, "at least 62%", duel.rate >= 0.62);
  for (const tactic of rules.TACTICS.filter((name) => name !== "cunning")) {
    const [four, one] = [4, 1].map((size) => winRate(size, tactic, FIGHTS / 10).text);
    console.log(`${tactic} beats plain: four against four ${four}, duel ${one}`);
  }
}
