import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

/** The size of the one script that every client loads. */
export async function run(): Promise<void> {
  const script = readFileSync("dist/iron-threshold.js");
  console.log(`The script: ${kilobytes(script.length)} (${kilobytes(gzipSync(script).length)} gzipped)`);
}
