/** `npm run chaos -- --rounds 1000 --seed 1`: half of the rounds in each of the host's modes, unless `--foundry` names one. */
import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { VERSIONS } from "../host/harness.js";
import { runChaos } from "./chaos.js";

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "1000" },
    seed: { type: "string", default: "1" },
    foundry: { type: "string" },
  },
});
const versions = values.foundry ? [Number(values.foundry)] : VERSIONS;
const [rounds, seed] = [Number(values.rounds), Number(values.seed)];
if (![rounds, seed].every(Number.isSafeInteger) || rounds < 1 || !VERSIONS.includes(versions[0])) {
  console.error("--rounds takes a whole number above 0, --seed a whole number, and --foundry 13 or 14.");
  process.exit(1);
}

const started = Date.now();
const seconds = () => Math.round((Date.now() - started) / 1000);
try {
  for (const version of versions) {
    const onFight = (counts) => console.log(`v${version}: ${counts.rounds} rounds, ${seconds()} s`);
    console.table(await runChaos({ rounds: Math.ceil(rounds / versions.length), seed, version, onFight }));
  }
  console.log(`No divergence, in ${seconds()} s.`);
} catch (error) {
  mkdirSync(".scratch", { recursive: true });
  writeFileSync(".scratch/chaos-world.json", JSON.stringify(error.world ?? null));
  console.error(error.message, "\nThe world as it stood is in .scratch/chaos-world.json.");
  // A run that has lost its browser may have left its server listening.
  process.exit(1);
}
