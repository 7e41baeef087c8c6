/** The table on the stand-in host, in one GM's page: how it scales with fighters and with rounds. */
import type { Page } from "playwright-core";
import { openTable } from "../../stand-in/harness.js";
import { addCast, monster } from "../../test/table/cast.js";
import { drawBoard, pairOff, playRound, resolveAndUndo, seedDice } from "../../test/table/measures.js";
import { report } from "../report.ts";

type Table = Awaited<ReturnType<typeof openTable>>;

const SAMPLES = 5;
const MOST_GROWTH = 12;
const MOST_TRIPS = 5;
const ROUNDS = 100;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Two even sides of unlike monsters, so that no rows fold, with too much Health to fall. */
async function atFight<Result>(
  fighters: number,
  measure: (gm: Page, table: Table) => Promise<Result>,
): Promise<Result> {
  const table = await openTable();
  try {
    const gm = await table.join("GM");
    const combatId = await gm.evaluate(seedDice);
    const cast = Array.from({ length: fighters }, (_, index) =>
      monster(`Fighter ${index}`, { health: 9000, combatDice: 3 }, { token: { disposition: index % 2 ? 1 : -1 } }),
    );
    await gm.evaluate(addCast, { cast, combatId });
    await table.settled();
    return await measure(gm, table);
  } finally {
    await table.close();
  }
}

async function measureRound(
  gm: Page,
  table: Table,
): Promise<Record<"draw" | "resolve" | "writes" | "actors" | "trips", number>> {
  await gm.evaluate(pairOff);
  await gm.evaluate(playRound, "declared");
  const draws: number[] = [];
  const resolves: number[] = [];
  // The first of each warms the page up.
  for (let sample = 0; sample <= SAMPLES; sample++) draws.push(await gm.evaluate(drawBoard));
  for (let sample = 0; sample <= SAMPLES; sample++) resolves.push(await gm.evaluate(resolveAndUndo));
  table.writes.length = 0;
  await gm.evaluate(playRound, "resolved");
  const changed = table.writes.filter(({ type }: { type: string }) => type === "Actor");
  const actors = new Set(changed.map(({ parentUuid }: { parentUuid: string }) => parentUuid)).size;
  const depths = table.writes.map(({ depth }: { depth: number }) => depth);
  const trips = Math.max(...depths) - Math.min(...depths) + 1;
  return {
    draw: median(draws.slice(1)),
    resolve: median(resolves.slice(1)),
    writes: table.writes.length,
    actors,
    trips,
  };
}

export async function boardTime(fighters: number): Promise<number> {
  return (await atFight(fighters, measureRound)).draw;
}

async function moreFighters(): Promise<void> {
  const [few, many] = [await atFight(8, measureRound), await atFight(80, measureRound)];
  for (const [name, key] of [
    ["Drawing the board", "draw"],
    ["Resolving a round", "resolve"],
  ] as const) {
    const ratio = many[key] / few[key];
    const times = `${few[key].toFixed(0)} ms for 8 fighters, ${many[key].toFixed(0)} ms for 80`;
    report(`${name}: ${times}, ${ratio.toFixed(1)} times as long`, `at most ${MOST_GROWTH}`, ratio <= MOST_GROWTH);
  }
  for (const { writes, actors, trips } of [few, many]) {
    const name = `A resolve that changes ${actors} actors`;
    report(`${name}: ${writes} writes`, `at most ${5 + 2 * actors}`, writes <= 5 + 2 * actors);
    report(`${name}: ${trips} round trips in a row`, `at most ${MOST_TRIPS}`, trips <= MOST_TRIPS);
  }
}

async function moreRounds(gm: Page, table: Table): Promise<void> {
  const bytes: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    table.writes.length = 0;
    await gm.evaluate(playRound, "resolved");
    bytes.push(table.writes.reduce((sum: number, write: { bytes: number }) => sum + write.bytes, 0));
  }
  const [first = 0, last = 0] = [bytes[0], bytes.at(-1)];
  const sent = `${(first / 1000).toFixed(1)} kB in round 1, ${(last / 1000).toFixed(1)} kB in round ${ROUNDS}`;
  report(`Sent for 8 fighters: ${sent}, ${(last / first).toFixed(2)} times as much`, "at most 2", last <= 2 * first);
}

export async function run(): Promise<void> {
  await moreFighters();
  await atFight(8, moreRounds);
}
