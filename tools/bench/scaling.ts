import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { freshDice } from "../../src/rules/combat/dice.ts";
import { advance } from "../../src/rules/combat/machine.ts";
import { createFight, fighterIn, type FighterState, type Fight } from "../../src/rules/combat/state.ts";
import { keptFaces, rollPool } from "../../src/rules/dice/pool.ts";
import { seededDice } from "../../src/rules/dice/source.ts";
import { choose } from "../../src/rules/tactics/decide.ts";
import { Simulation } from "../../src/rules/tactics/simulate.ts";
import { IN_MELEE } from "../../src/rules/tactics/situation.ts";
import { report } from "../report.ts";
import { mirror, rules, sideBySide, type Job } from "./support/fights.ts";

const FIGHTS = 200;
const HANDS = 200;
const MOST_GROWTH = 256 * 1024;

function simulate(size: number, fights: number, tactic: string, seed: number): number {
  return rules.simulateEncounter(mirror(size), { fights, seed, tactics: { a: tactic, b: tactic } }).turns;
}

function moreFights(): void {
  const fights = (count: number, runs: number): Job => {
    return (seed) => {
      for (let run = 0; run < runs; run++) simulate(4, count, "cunning", seed * runs + run);
      return runs;
    };
  };
  const time = sideBySide({ few: fights(FIGHTS, 10), many: fights(10 * FIGHTS, 1) }, 5);
  const ratio = time("many") / time("few");
  report(`Ten times the fights: ${ratio.toFixed(1)} times as long`, "at most 11", ratio <= 11);
}

/** The live heap in the middle of one long simulation, so that anything kept for each fight would show. */
function memory(): void {
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  const simulation = new Simulation(mirror(1), { fights: 50_000 });
  const heapAfter = (fights: number): number => {
    while (simulation.played < fights) simulation.playNext();
    collect();
    return process.memoryUsage().heapUsed;
  };
  const early = heapAfter(5000);
  const growth = heapAfter(simulation.fights) - early;
  const figure = `Live heap from fight 5,000 to fight ${simulation.played.toLocaleString("en")}: ${Math.abs(Math.round(growth / 1024))} KiB ${growth < 0 ? "less" : "more"}`;
  report(figure, `constant (under ${MOST_GROWTH / 1024} KiB)`, growth < MOST_GROWTH);
}

function moreFighters(tactic: string, fights: number): void {
  const time = sideBySide({
    few: (seed) => simulate(4, fights, tactic, seed),
    many: (seed) => simulate(40, fights / 10, tactic, seed),
  });
  const ratio = time("many") / time("few");
  report(`80 fighters against 8, ${tactic}: ${ratio.toFixed(2)} times the cost a round each`, "at most 3", ratio <= 3);
}

/** The middle of a round of four against four, in which every hand holds just `size` dice. */
function position(size: number, seed: number): [Fight, FighterState] {
  const roll = seededDice(seed);
  const dice = freshDice(roll);
  const fight = createFight(mirror(4, size).fighters);
  for (const { id } of fight.fighters) {
    let faces = rollPool(roll, size);
    while (keptFaces(faces).length !== size) faces = rollPool(roll, size);
    advance(fight, { type: "roll", fighter: id, faces }, dice);
  }
  advance(fight, { type: "order" }, dice);
  const next = (): FighterState => fighterIn(fight, fight.revising ?? fight.order[fight.next] ?? "");
  while (fight.revising ?? fight.next < 4) {
    advance(fight, { type: "declare", declaration: choose(fight, next(), "cunning", IN_MELEE) }, dice);
  }
  return [fight, next()];
}

function biggerHands(): void {
  const hands = (size: number, repeats: number): Job => {
    const positions = Array.from({ length: HANDS }, (_, seed) => position(size, seed));
    return () => {
      for (let repeat = 0; repeat < repeats; repeat++) {
        for (const [fight, fighter] of positions) choose(fight, fighter, "cunning", IN_MELEE);
      }
      return HANDS * repeats;
    };
  };
  const time = sideBySide({ three: hands(3, 10), twelve: hands(12, 1) });
  const ratio = time("twelve") / time("three");
  report(`A hand of 12 against a hand of 3, cunning: ${ratio.toFixed(1)} times as long`, "at most 100", ratio <= 100);
}

export async function run(): Promise<void> {
  moreFights();
  memory();
  moreFighters("plain", 1000);
  moreFighters("cunning", 200);
  biggerHands();
}
