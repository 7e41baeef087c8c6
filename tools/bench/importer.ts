import { parseStatBlocks } from "../../src/importer/index.ts";
import { readJson } from "../build/project.ts";

const MOST_RATIO = 12;
const RUNS = 15;

/** The least processor time of several runs, in milliseconds: other work on the machine only ever adds to it. */
function leastTime(text: string, runs: number): number {
  const times = Array.from({ length: runs }, () => {
    const before = process.cpuUsage();
    parseStatBlocks(text);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

/** How reading time grows with the paste, and how soon an oversized one is refused. */
export async function run(): Promise<void> {
  const { cases } = readJson<{ cases: { text: string }[] }>("test/cases/stat-blocks.json");
  const hundred = Array.from({ length: 100 }, (_, index) => `${cases[index % cases.length]?.text}\n\n`).join("");
  leastTime(hundred.repeat(10), 3);
  const [small, large] = [leastTime(hundred, RUNS), leastTime(hundred.repeat(10), RUNS)];
  const ratio = large / small;
  const met = ratio <= MOST_RATIO;
  console.log(`100 blocks: ${small.toFixed(1)} ms; 1,000 blocks: ${large.toFixed(1)} ms`);
  console.log(`Ratio: ${ratio.toFixed(1)}; target at most ${MOST_RATIO}: ${met ? "met" : "MISSED"}`);
  if (!met) process.exitCode = 1;

  const full = hundred.repeat(Math.floor(2_000_000 / Buffer.byteLength(hundred)));
  console.log(
    `A paste at the limit (${parseStatBlocks(full).monsters.length} monsters): ${leastTime(full, 2).toFixed(0)} ms`,
  );
  console.log(`Refusing twice that: ${leastTime(full + full, RUNS).toFixed(2)} ms`);
}
