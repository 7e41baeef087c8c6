import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { filesUnder, readJson } from "../build/project.ts";

const MOST_BYTES = 300_000;

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

/** The size of the script that every client loads, and of those that load only on demand. */
export async function run(): Promise<void> {
  const { esmodules } = readJson<{ esmodules: string[] }>("dist/system.json");
  const script = Buffer.concat(await Promise.all(esmodules.map((file) => readFile(`dist/${file}`))));
  const met = script.length < MOST_BYTES;
  const size = `${kilobytes(script.length)} (${kilobytes(gzipSync(script).length)} gzipped)`;
  console.log(`Shipped script: ${size}; target under ${kilobytes(MOST_BYTES)}: ${met ? "met" : "MISSED"}`);
  if (!met) process.exitCode = 1;

  for (const file of filesUnder("dist", /\.js$/).filter((path) => !esmodules.some((name) => path.endsWith(name))))
    console.log(`Not loaded at start: ${file}, ${kilobytes((await readFile(file)).length)}`);
}
