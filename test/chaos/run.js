/** `npm run chaos -- --rounds 1000 --seed 1`: half of the rounds in each of the host's modes, unless `--foundry` names one. */
import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { VERSIONS } from "../../stand-in/harness.js";
import { runChaos } from "./chaos.js";

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "1000" },
    seed: { type: "string", default: "1" },
    foundry: { type: "string" },
    zeal: { type: "string", default: "1" },
  },
});
const versions = values.foundry ? [Number(values.foundry)] : VERSIONS;
const [rounds, seed, zeal] = [values.rounds, values.seed, values.zeal].map(Number);
if (![rounds, seed, zeal].every(Number.isSafeInteger) || rounds < 1 || !VERSIONS.includes(versions[0])) {
  console.error("--rounds takes a whole number above 0, --seed and --zeal whole numbers, and --foundry 13 or 14.");
  process.exit(1);
}

const started = Date.now();
const seconds = () => Math.round((Date.now() - started) / 1000);
try {
  for (const version of versions) {
    const onFight = (counts) => console.log(`v${version}: ${counts.rounds} rounds, ${seconds()} s`);
    console.table(await runChaos({ rounds: Math.ceil(rounds / versions.length), seed, version, zeal, onFight }));
  }
  console.log(`No divergence, in ${seconds()} s.`);
} catch (error) {
  mkdirSync(".scratch", { recursive: true });
  const file = `.scratch/chaos-${values.foundry ?? "both"}-${seed}.json`;
  writeFileSync(file, JSON.stringify({ world: error.world, trail: error.trail }));
  console.error(error.message, `\nThe world as it stood, and the last writes, are in ${file}.`);
  // A run that has lost its browser may have left its server listening.
  process.exit(1);
}
