/** Paths for a dozen monsters among many walls, beside the time that the board takes to draw. */
import { median } from "es-toolkit";
import { createFight } from "../../src/rules/combat/state.ts";
import { seededDice } from "../../src/rules/dice/source.ts";
import { surveyFor } from "../../src/rules/map/survey.ts";
import { Terrain, type Wall } from "../../src/rules/map/terrain.ts";
import type { Fighter } from "../../src/rules/model/fighter.ts";
import { report } from "../report.ts";
import { boardTime } from "./table.ts";

const MONSTERS = 12;
const PASSES = 15;
const [SQUARES, SIZE] = [60, 100];
const MOST_GROWTH = 15;

/** Walls along and across the grid, at seeded places. Together they are always 1,000 squares long. */
function wallsOf(count: number): Wall[] {
  const roll = seededDice(14);
  const length = (1000 * SIZE) / count;
  return Array.from({ length: count }, (_, index): Wall => {
    const from = { x: roll(SQUARES) * SIZE, y: roll(SQUARES) * SIZE };
    const to = index % 2 ? { ...from, x: from.x + length } : { ...from, y: from.y + length };
    return { from, to, stopsMoves: true, sight: "blocked" };
  });
}

function fighterAt(id: string, side: string, column: number, row: number): Fighter {
  const place = { x: column * SIZE, y: row * SIZE, width: 1, height: 1 };
  return { id, side, combatDice: 2, baseAttack: 10, baseDefense: 10, health: 20, stomach: 10, place };
}

/** The monsters stand 30 squares from a party of four. */
const FIGHTERS = [
  ...Array.from({ length: 4 }, (_, index) => fighterAt(`hero${index}`, "party", 45, 27 + 2 * index)),
  ...Array.from({ length: MONSTERS }, (_, index) => fighterAt(`foe${index}`, "foes", 15, 18 + 2 * index)),
];

/** From nothing: the walls are indexed, and each monster finds its way to one of the party. */
function findPaths(walls: Wall[]): { time: number; found: number } {
  const started = performance.now();
  const bounds = { x: 0, y: 0, width: SQUARES * SIZE, height: SQUARES * SIZE };
  const terrain = new Terrain({ bounds, size: SIZE, metres: 1.5, walls });
  const fight = createFight(FIGHTERS);
  const walks = Array.from({ length: MONSTERS }, (_, index) =>
    surveyFor(terrain, fight, `foe${index}`)?.walkTo(`hero${index % 4}`),
  );
  return { time: performance.now() - started, found: walks.filter(Number.isFinite).length };
}

function measure(count: number): number {
  const walls = wallsOf(count);
  const passes = Array.from({ length: PASSES + 1 }, () => findPaths(walls)).slice(1);
  console.log(`  ${count} walls: ${passes[0]?.found} of ${MONSTERS} monsters have a path`);
  return median(passes.map(({ time }) => time));
}

export async function run(): Promise<void> {
  const [few, many] = [measure(500), measure(5000)];
  const board = await boardTime(FIGHTERS.length);
  const target = `at most the ${board.toFixed(0)} ms of drawing their board`;
  report(`Paths for ${MONSTERS} monsters among 500 walls: ${few.toFixed(0)} ms`, target, few <= board);
  const growth = many / few;
  report(`Among 5,000 walls: ${growth.toFixed(1)} times as long`, `at most ${MOST_GROWTH}`, growth <= MOST_GROWTH);
}
