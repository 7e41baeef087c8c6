/** Runs once before the browser tests: makes sure of a browser, and unpacks the compiled packs for all of them. */
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureBrowser } from "./browser.js";
import { readPacks } from "./server/packs.js";

export async function setup() {
  process.env.CHROME_PATH = ensureBrowser();
  const packs = await readPacks("dist");
  const folder = await mkdtemp(join(tmpdir(), "iron-threshold-tests-"));
  process.env.STAND_IN_PACKS = join(folder, "packs.json");
  await writeFile(process.env.STAND_IN_PACKS, JSON.stringify(packs));
  return () => rm(folder, { recursive: true });
}
