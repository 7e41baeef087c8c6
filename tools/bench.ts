/** Runs the benchmarks in tools/bench: all of them, or those named, as in `npm run bench bundle`. */
import { readdirSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";

interface Benchmark {
  run?: () => Promise<void>;
}

const folder = new URL("bench/", import.meta.url);
const topics = readdirSync(folder)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.replace(/\.ts$/, ""))
  .toSorted();
const named = process.argv.slice(2);

const unknown = named.filter((topic) => !topics.includes(topic));
if (unknown.length) {
  console.error(`There is no benchmark "${unknown.join('", "')}". Choose from: ${topics.join(", ")}.`);
  process.exit(1);
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
const platform = `${process.platform} ${process.arch}, Node ${process.versions.node}`;
console.log(`Hardware: ${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory}; ${platform}`);

for (const topic of named.length ? named : topics) {
  const { run }: Benchmark = await import(new URL(`${topic}.ts`, folder).href);
  // A file without `run` is a helper of the others.
  if (!run) continue;
  console.log(`\n## ${topic}`);
  await run();
}
