import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesUnder, readJson } from "../build/project.ts";

const MOST_BYTES = 300_000;
const STATIC_IMPORT = /(?:\bfrom|\bimport)\s*["'`](\.[^"'`]+\.js)["'`]/g;

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

/** The manifest's scripts, and whatever they import without being asked. */
function loadedAtStart(): Set<string> {
  const { esmodules } = readJson<{ esmodules: string[] }>("dist/system.json");
  const files = new Set(esmodules.map((file) => join("dist", file)));
  for (const file of files)
    for (const [, path = ""] of readFileSync(file, "utf8").matchAll(STATIC_IMPORT)) files.add(join(file, "..", path));
  return files;
}

/** The size of the script that every client loads, and of those that load only on demand. */
export async function run(): Promise<void> {
  const atStart = loadedAtStart();
  const script = Buffer.concat([...atStart].map((file) => readFileSync(file)));
  const met = script.length < MOST_BYTES;
  const size = `${kilobytes(script.length)} (${kilobytes(gzipSync(script).length)} gzipped)`;
  console.log(`Loaded at start: ${size}; target under ${kilobytes(MOST_BYTES)}: ${met ? "met" : "MISSED"}`);
  if (!met) process.exitCode = 1;

  // rules.js is for Node. Foundry never loads it.
  const later = filesUnder("dist", /\.js$/).filter((file) => !atStart.has(file) && file !== join("dist", "rules.js"));
  const sizes = later.map((file) => ({ file, bytes: readFileSync(file).length }));
  console.log(`Loaded on demand: ${kilobytes(sizes.reduce((total, { bytes }) => total + bytes, 0))}`);
  for (const { file, bytes } of sizes) console.log(`  ${kilobytes(bytes).padStart(8)}  ${file}`);
}
